// Gives each `record` a recorder of its own, and hands it the spans of its trace. In Jest this file runs outside the
// test's sandbox, once per worker, since the modules of Node that it patches are shared by all the test files.
import { trace } from '@opentelemetry/api';
import { CallProfile, messageOf } from '#core';
import { framesOf } from '#core/details';
import { CLIENT, SERVER } from '#core/engine';
import { TEST_LABEL } from '#core/findings';
import { clockMs, HAS_ASYNC_HOOKS, sharedState, Timer } from '#host/runtime';
import { resolveSettings } from '#settings';
import { whySilent } from '../diagnosis.ts';
import { liveProcessors } from '../live-processors.ts';
import type { ContextLike, SpanInternals } from '../otel.ts';
import { INSTALL_CURE, instrumentations } from '../preload/instrument.ts';
import { profiler } from '../preload/profiler.ts';
import { silentDriverNote } from '../preload/silent-drivers.ts';
import type { LiveSpan } from '../recorder/live-span.ts';
import { Recorder } from '../recorder/recorder.ts';
import { Sources } from '../sources/index.ts';

const OUTPUT_KEY = 'otel-timemory/testing';
/** A server's span ends just after its client has the response. Work that goes on for longer is left unfinished. */
const LONGEST_WAIT_MS = 250;

type Modules = Readonly<Record<string, { readonly exports?: unknown } | undefined>>;

/**
 * The test's own request to the application is no call of the application's, while the application's request to a stub
 * server is one. It is the test's if it comes from the test's file, or if its server goes on to make a call.
 */
function hideTestRequest(span: LiveSpan): void {
  let server: LiveSpan | undefined = span;
  while (server && server.parent?.parent?.source?.name !== TEST_LABEL) server = server.parent;
  const client = server?.parent;
  if (server?.source?.kind !== SERVER || client?.source?.kind !== CLIENT) return;
  const [file, testFile] = [client, client.parent].map((each) => framesOf(each?.facts?.source ?? '')[0]?.file);
  if (span !== server || file === undefined || file === testFile) client.addFacts({ detail: undefined });
}

class Recording {
  readonly outputKey = OUTPUT_KEY;
  private readonly settings = resolveSettings({}, {});
  readonly recorder = new Recorder(this.settings);
  private readonly sources = HAS_ASYNC_HOOKS ? new Sources(this.recorder) : undefined;
  private readonly open = new Map<string, SpanInternals>();
  private onIdle: (() => void) | undefined;

  constructor() {
    this.recorder.observer = this.sources;
    liveProcessors.add(this);
  }

  start(span: SpanInternals, context: ContextLike | undefined): void {
    this.open.set(span.spanContext().spanId, span);
    this.recorder.start(span, context);
    const own = this.recorder.frameOf(span);
    if (own && (span.kind === SERVER || span.kind === CLIENT)) hideTestRequest(own);
  }

  end(span: SpanInternals): void {
    this.recorder.end(span);
    this.open.delete(span.spanContext().spanId);
    if (this.open.size === 0) this.onIdle?.();
  }

  async idle(): Promise<void> {
    if (this.open.size === 0) return;
    // The channel holds the process, which our timers never do.
    const { port1 } = new MessageChannel();
    await new Promise<void>((resolve) => {
      port1.on('message', resolve);
      this.onIdle = resolve;
      new Timer(resolve).start(LONGEST_WAIT_MS);
    });
    port1.close();
  }

  finish(): CallProfile {
    const { recorder } = this;
    const { threads, ...aggregate } = recorder.peek();
    liveProcessors.delete(this);
    recorder.stop();
    this.sources?.stop();
    const sources = [{ run: `${process.pid} ${clockMs()}`, rank: 0, start: 0, end: 0, threads }];
    return new CallProfile({ ...aggregate, sources, rules: recorder.rules, byThread: false, byRank: false });
  }
}

class Recordings {
  readonly outputKey = OUTPUT_KEY;
  /** Why no instrumentation is on, if none is. */
  readonly fault: string | undefined;
  readonly silentDriverNote = silentDriverNote;
  private readonly byTrace = new Map<string, Recording>();
  private starting: Recording | undefined;

  constructor() {
    // An application that has set up OpenTelemetry has its own instrumentations, and would get each span twice.
    const hasOwn = !profiler().isProviding;
    profiler().add(this);
    try {
      if (!hasOwn && !instrumentations()) this.fault = INSTALL_CURE;
    } catch (error) {
      this.fault = `the instrumentations could not be started: ${messageOf(error)}`;
    }
  }

  /** Instruments the packages among these modules, which may have been loaded too early. */
  patch(modules: Modules): void {
    const patcher = this.fault || !profiler().isProviding ? undefined : instrumentations()?.patcher;
    for (const path of Object.keys(modules)) if (patcher?.packageOf(path)) patcher.patch(path, modules[path]?.exports);
  }

  onStart(span: SpanInternals, context?: ContextLike): void {
    const { traceId } = span.spanContext();
    if (this.starting) this.byTrace.set(traceId, this.starting);
    this.byTrace.get(traceId)?.start(span, context);
  }

  onEnd(span: SpanInternals): void {
    this.byTrace.get(span.spanContext().traceId)?.end(span);
  }

  flushWithinShare(): void {}

  pause(): void {}

  /** Gives the profile, or else why no span can be recorded. Rejects as the function does. */
  async record(run: () => unknown): Promise<CallProfile | string> {
    const recording = new Recording();
    this.starting = recording;
    return trace.getTracer('otel-timemory').startActiveSpan(TEST_LABEL, { root: true }, async (root) => {
      this.starting = undefined;
      const cannot = !root.isRecording()
        ? (whySilent() ?? "the application's tracer provider records no span")
        : trace.getActiveSpan() !== root && 'the application has switched off the context manager';
      let profile: CallProfile;
      try {
        if (!cannot) await run();
      } finally {
        root.end();
        await recording.idle();
        this.byTrace.delete(root.spanContext().traceId);
        profile = recording.finish();
      }
      return cannot || profile;
    });
  }
}

export const recordings = (): Recordings => sharedState('recordings', () => new Recordings());
