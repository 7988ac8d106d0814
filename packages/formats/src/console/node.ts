import { Flag, PARENT_ID, SPAN_ID, TRACE_ID } from '#core/assembler';
import { kindOfNumber, STATUS_ERROR } from '../otlp/index.ts';
import { flagsOfTraceState, isObject, microsecondsField, objectField, textField } from '../trace-json/index.ts';
import { addLinks, type Shape, setAttributes } from './shape.ts';

/** The object that JavaScript's ConsoleSpanExporter prints, written as JSON. SDK 1 has `parentId`. */
export const NODE: Shape = {
  matches: (span) =>
    typeof span.kind === 'number' && isObject(span.status) && 'traceId' in span && 'id' in span && 'timestamp' in span,

  fill(record, span) {
    const parent = objectField(span.parentSpanContext, 'parentSpanContext');
    record.setId(TRACE_ID, textField(span.traceId, 'traceId'));
    record.setId(SPAN_ID, textField(span.id, 'id'));
    record.setId(PARENT_ID, textField(parent.spanId ?? span.parentId, 'parentId'));
    if (parent.isRemote === true) record.flags |= Flag.remoteParent;
    record.flags |= flagsOfTraceState(span.traceState);
    addLinks(record, span.links, 'context', 'traceId', 'spanId');
    record.name = textField(span.name, 'name');
    record.kind = typeof span.kind === 'number' ? kindOfNumber(span.kind + 1) : 0;
    record.setMicroseconds(
      microsecondsField(span.timestamp, 'timestamp'),
      microsecondsField(span.duration, 'duration'),
    );
    setAttributes(record, span, objectField(span.status, 'status').code === STATUS_ERROR);
  },
};

/** The same object as `console.dir` shows it. That is for people: it is not JSON, and cuts long and deep values. */
export const isNodeConsoleText = (text: string): boolean =>
  /^ +traceId: '/m.test(text) && /^ +id: '/m.test(text) && /^ +duration: /m.test(text);
