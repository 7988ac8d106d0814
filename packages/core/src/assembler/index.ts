export { Assembler } from './assembler.ts';
export { comesFromSpans, Intake, UNFINISHED_ATTRIBUTE } from './intake.ts';
export {
  type Attributes,
  Flag,
  NO_ATTRIBUTES,
  PARENT_ID,
  SERVER,
  SPAN_ID,
  SpanRecord,
  type SpanSink,
  TRACE_ID,
} from './span-record.ts';
export { type Operation, type SpanTable, textLengthOf } from './span-table.ts';
export { TraceWindow } from './trace-window.ts';
