import { SpanRecord, type SpanSink } from '#core/assembler';
import { eachObject, isObject } from '../trace-json/index.ts';
import { GO } from './go.ts';
import { NODE } from './node.ts';
import { PYTHON } from './python.ts';
import type { Shape } from './shape.ts';

export { isNodeConsoleText } from './node.ts';

const SHAPES = [NODE, PYTHON, GO];

const spansIn = (document: unknown): unknown[] => (Array.isArray(document) ? document : [document]);

function shapeOf(document: unknown): Shape | undefined {
  const [first] = spansIn(document);
  return isObject(first) ? SHAPES.find((shape) => shape.matches(first)) : undefined;
}

export const isConsoleDocument = (document: unknown): boolean => shapeOf(document) !== undefined;

/** Reads a span, or a list of them, as an SDK's console exporter prints it. Throws an InputError that names the field. */
export function readConsole(document: unknown, sink: SpanSink): void {
  const shape = shapeOf(document);
  if (!shape) return;
  const record = new SpanRecord();
  eachObject(spansIn(document), 'spans', (span) => {
    record.clear();
    shape.fill(record, span);
    sink.add(record);
  });
}
