export { CLIENT, SERVER } from '../engine/flags.ts';
export { PARENT_ID, SPAN_ID, TRACE_ID } from '../rows/index.ts';
export { Assembler } from './assembler.ts';
export { comesFromSpans, Intake, UNFINISHED_ATTRIBUTE } from './intake.ts';
export { NOTE_NAME, SAVED_FACTS_ATTRIBUTE } from './saved-facts.ts';
export { type Attributes, Flag, NO_ATTRIBUTES, SpanRecord, type SpanSink } from './span-record.ts';
export { SpanTable } from './span-table.ts';
export { TraceWindow } from './trace-window.ts';
