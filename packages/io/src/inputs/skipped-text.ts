import { InputError, plural } from '#core';
import { isNodeConsoleText } from '#formats/console';
import { type Skipped, TruncationError, UnknownContentError } from '#formats/containers';

const MAX_NAMED_LINES = 5;
const NODE_CONSOLE =
  "this is the text of Node's ConsoleSpanExporter, which is not JSON. " +
  'Run the program under "otel-timemory run", or send its spans to "otel-timemory collect" with an OTLP exporter';

/** Keys that only the formats of spans have. `traceId` and `spanId` are not among them, since log lines have those. */
const SPAN_KEYS =
  /"((resource|scope)(Spans|_spans)|(start|end)(TimeUnixNano|_time_unix_nano)|localEndpoint|processID|SpanContext|parentSpanContext|trace_state)" ?:|\{\s*"resource" ?: ?\{/;
/** The first key of a document that we read, or so little of a document that it cannot be told. */
const OPENING =
  /^(\[\s*)*(\{\s*)?($|"\w*$|"(resource\w*|batches|trace\w*|result|data|spans|[nN]ame|id|parentId|duration|generator|timemory)")/;

const STRINGS = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"?/g;

/** How many more brackets the text opens than it closes. */
const depthOf = (text: string): number => text.replace(/[^{[]+/g, '').length - text.replace(/[^}\]]+/g, '').length;

/** The end of a document cannot show whose it was, so it is taken to be a span's. */
const lacksStart = ({ text, line }: Skipped): boolean =>
  /[}\]]$/.test(text) && (line === 1 || text.includes('"')) && depthOf(text) < 0;

function lacksEnd({ text }: Skipped): boolean {
  const start = text.search(/^\{|^\[\s*([[{]|$)|\[*\{\s*"/);
  if (start < 0) return false;
  const document = text.slice(start);
  return OPENING.test(document.slice(0, 200).replaceAll('\0', '')) && depthOf(document.replace(STRINGS, '')) > 0;
}

/** Whether unreadable text may be part of a span. */
const mayBeSpan = (part: Skipped): boolean => SPAN_KEYS.test(part.text) || lacksEnd(part) || lacksStart(part);

/** Sorts what one input's reader passed over into an application's own lines, and those that cost spans. */
export class SkippedText {
  foreignLines = 0;
  damagedLines = 0;
  private readonly faults: InputError[] = [];
  private firstForeign: Skipped | undefined;
  private lastForeignLine = 0;
  private consoleLine = 0;
  /** Not counted until something follows it: at the end of the input it may be a line that is still being written. */
  private latest: Skipped | undefined;

  add(part: Skipped): void {
    this.moveOn();
    if (mayBeSpan(part)) {
      this.latest = part;
      return;
    }
    if (this.consoleLine === 0 && part.lines > 1 && isNodeConsoleText(part.text)) this.consoleLine = part.line;
    this.firstForeign ??= part;
    this.foreignLines += part.lines - (part.line === this.lastForeignLine ? 1 : 0);
    this.lastForeignLine = part.line;
  }

  /** Call it for each message that is read. */
  moveOn(): void {
    if (!this.latest) return;
    if (this.damagedLines++ < MAX_NAMED_LINES) this.faults.push(faultOf(this.latest));
    this.latest = undefined;
  }

  /** Call it at the end of the input. Gives the fault of a last line that only lacks its end. */
  finish(): TruncationError | undefined {
    if (this.latest?.explain() instanceof TruncationError) {
      return new TruncationError(`line ${this.latest.line}: the last line is cut short`);
    }
    this.moveOn();
    return undefined;
  }

  /** For an input of which something was read. */
  get warnings(): string[] {
    const warnings = this.faults.map(({ message }) => `${message}; it is passed over`);
    const more = this.damagedLines - this.faults.length;
    if (more > 0) warnings.push(`${plural(more, 'more damaged line')} passed over`);
    if (this.consoleLine > 0) warnings.push(`line ${this.consoleLine} is passed over: ${NODE_CONSOLE}`);
    return warnings;
  }

  /** For an input of which nothing was read: the cause that says most, if it was not just empty. */
  refusal(truncation: TruncationError | undefined): InputError | undefined {
    if (this.consoleLine > 0) return new InputError(`line ${this.consoleLine}: ${NODE_CONSOLE}`);
    return this.faults[0] ?? truncation ?? this.firstForeign?.explain();
  }
}

function faultOf(part: Skipped): InputError {
  const place = `line ${part.line}`;
  if (lacksStart(part) && !/^[{[]/.test(part.text)) return new InputError(`${place}: its start is missing`);
  const fault = part.explain();
  return new InputError(fault instanceof UnknownContentError ? `${place}: it is only part of a span` : fault.message);
}
