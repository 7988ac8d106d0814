import { PARENT_ID, SPAN_ID, TRACE_ID } from '#core/assembler';
import { isObject, kindOfName, objectField, textField } from '../trace-json/index.ts';
import { addLinks, type Shape, setAttributes, setTimes } from './shape.ts';

const idOf = (value: unknown, field: string): string => textField(value, field).replace(/^0x/, '');

/** `ReadableSpan.to_json`, which Python's ConsoleSpanExporter prints. Its times are whole microseconds. */
export const PYTHON: Shape = {
  matches: (span) => isObject(span.context) && 'span_id' in span.context && 'start_time' in span && 'kind' in span,

  fill(record, span) {
    const context = objectField(span.context, 'context');
    record.setId(TRACE_ID, idOf(context.trace_id, 'context.trace_id'));
    record.setId(SPAN_ID, idOf(context.span_id, 'context.span_id'));
    record.setId(PARENT_ID, idOf(span.parent_id, 'parent_id'));
    addLinks(record, span.links, 'context', 'trace_id', 'span_id');
    record.name = textField(span.name, 'name');
    record.kind = kindOfName(textField(span.kind, 'kind').replace('SpanKind.', ''));
    setTimes(record, span, 'start_time', 'end_time');
    setAttributes(record, span, objectField(span.status, 'status').status_code === 'ERROR');
  },
};
