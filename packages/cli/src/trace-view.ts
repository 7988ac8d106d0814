import { type CallProfile, InputError } from '#core';
import { chooseTrace } from '#core/findings';
import type { TerminalOptions } from '#formats/table';

export interface TraceRequest {
  /** The name of the report's format. */
  readonly format: string;
  readonly focus: readonly string[] | undefined;
  readonly id: string | undefined;
  readonly all: boolean;
  readonly terminal: TerminalOptions;
}

/** What `report --view trace` and `--trace ID` write. */
export async function traceReport(
  profile: CallProfile,
  { format, focus, id, all, terminal }: TraceRequest,
): Promise<string> {
  if (!['text', 'markdown', 'json'].includes(format)) {
    throw new InputError(`--view trace does not apply to --format ${format}; use text, markdown or json`);
  }
  const { waterfallJson, waterfallText } = await import('#formats/waterfall');
  const chosen = chooseTrace(profile, focus, id);
  if (format === 'json') return waterfallJson(chosen);
  // An indented block has no fence that a label could close.
  if (format === 'markdown')
    return waterfallText(chosen, { ...terminal, color: false }, all).replace(/^(?=.)/gm, '    ');
  return waterfallText(chosen, terminal, all);
}
