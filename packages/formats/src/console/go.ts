import { type Attributes, Flag, PARENT_ID, SPAN_ID, TRACE_ID } from '#core/assembler';
import { kindOfNumber } from '../otlp/index.ts';
import {
  EXCEPTION,
  flagsOfTraceState,
  isObject,
  objectField,
  objectsIn,
  textField,
  textOrNothing,
  typeOfException,
} from '../trace-json/index.ts';
import { addLinks, attributesOf, type Shape, setTimes } from './shape.ts';

/** From a list of `{ Key, Value: { Type, Value } }`. */
const pairsOf = (list: unknown): Attributes =>
  attributesOf(
    objectsIn(list).map(({ Key, Value }) => [textOrNothing(Key), isObject(Value) ? Value.Value : undefined]),
  );

/** `tracetest.SpanStub`, which Go's stdouttrace prints. It numbers kinds as OTLP does. */
export const GO: Shape = {
  matches: (span) => isObject(span.SpanContext) && 'SpanID' in span.SpanContext && 'StartTime' in span,

  fill(record, span) {
    const [context, parent] = [objectField(span.SpanContext, 'SpanContext'), objectField(span.Parent, 'Parent')];
    record.setId(TRACE_ID, textField(context.TraceID, 'SpanContext.TraceID'));
    record.setId(SPAN_ID, textField(context.SpanID, 'SpanContext.SpanID'));
    record.setId(PARENT_ID, textField(parent.SpanID, 'Parent.SpanID'));
    if (parent.Remote === true) record.flags |= Flag.remoteParent;
    record.flags |= flagsOfTraceState(context.TraceState);
    addLinks(record, span.Links, 'SpanContext', 'TraceID', 'SpanID');
    record.name = textField(span.Name, 'Name');
    record.kind = typeof span.SpanKind === 'number' ? kindOfNumber(span.SpanKind) : 0;
    setTimes(record, span, 'StartTime', 'EndTime');
    record.resource = { attributes: pairsOf(span.Resource) };
    record.attributes = pairsOf(span.Attributes);
    if (objectField(span.Status, 'Status').Code !== 'Error') return;
    record.flags |= Flag.error;
    record.statusMessage = objectField(span.Status, 'Status').Description;
    const event = objectsIn(span.Events).findLast(({ Name }) => Name === EXCEPTION);
    record.exceptionType = typeOfException(pairsOf(event?.Attributes));
  },
};
