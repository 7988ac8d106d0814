import { gzipSync } from 'node:zlib';
import { parse } from 'protobufjs';
import type { View } from '#core/views';
import { amountNameOf, framesOf, stacksOf } from '../stacks/index.ts';
import { printable } from '../terminal/index.ts';

/** The fields that we write, numbered as in pprof's profile.proto. Strings are positions in `string_table`. */
const SCHEMA = `syntax = "proto3";
message Profile {
  repeated ValueType sample_type = 1; repeated Sample sample = 2; repeated Location location = 4;
  repeated Function function = 5; repeated string string_table = 6; int64 time_nanos = 9; int64 duration_nanos = 10;
  repeated int64 comment = 13; int64 default_sample_type = 14;
}
message ValueType { int64 type = 1; int64 unit = 2; }
message Sample { repeated uint64 location_id = 1; repeated int64 value = 2; repeated Label label = 3; }
message Label { int64 key = 1; int64 str = 2; }
message Location { uint64 id = 1; repeated Line line = 4; }
message Line { uint64 function_id = 1; int64 line = 2; }
message Function { uint64 id = 1; int64 name = 2; int64 filename = 4; int64 start_line = 5; }`;

const INT64_LIMIT = 2n ** 63n - 1n;

/** As text, which `fromObject` reads exactly. Saturates. */
function int64(value: number): string {
  const whole = BigInt(Math.round(value));
  return String(whole > INT64_LIMIT ? INT64_LIMIT : whole < -INT64_LIMIT ? -INT64_LIMIT : whole);
}

/** Gzipped pprof, with a sample per path: its calls, its errors and its self. Services are tags, and notes comments. */
export function pprofBytes(view: View, notes: readonly string[]): Uint8Array {
  const { component, profile } = view;
  const { names, functions, stacks } = stacksOf(view);
  const strings = new Map([['', 0]]);
  const stringOf = (text: string): number => {
    if (!strings.has(text)) strings.set(text, strings.size);
    return strings.get(text) ?? 0;
  };
  const rawUnit = component.unit === 'ns' ? 'nanoseconds' : printable(component.unit) || 'count';
  // Values are whole numbers there, and a cost of 0.002 must not become 0.
  const isFractional = !/^(ns|bytes)$/.test(component.unit) && stacks.some(({ amount }) => !Number.isInteger(amount));
  const [scale, unit] = isFractional ? [1e6, `millionths_${rawUnit}`] : [1, rawUnit];
  const types = [
    ['calls', 'count'],
    ['errors', 'count'],
    [amountNameOf(view), unit],
  ];
  const timed = profile.sources.filter(({ start }) => start > 0);
  const startMs = timed.reduce((first, { start }) => Math.min(first, start), timed[0]?.start ?? 0);
  const endMs = timed.reduce((last, { end }) => Math.max(last, end), startMs);
  const fields = {
    sampleType: types.map(([type, unit]) => ({ type: stringOf(type), unit: stringOf(unit) })),
    defaultSampleType: stringOf(types[2][0]),
    location: names.map((_, i) => ({ id: i + 1, line: [{ functionId: i + 1, line: functions.get(i)?.line }] })),
    // With no system name, pprof does not try to demangle a label such as "middleware - <anonymous>".
    function: names.map((name, i) => {
      const { file = '', line } = functions.get(i) ?? {};
      return { id: i + 1, name: stringOf(name), filename: stringOf(printable(file)), startLine: line };
    }),
    timeNanos: int64(startMs * 1e6),
    durationNanos: int64((endMs - startMs) * 1e6),
    comment: notes.map(stringOf),
  };
  const type = parse(SCHEMA).root.lookupType('Profile');
  const encode = (part: Record<string, unknown>): Uint8Array => type.encode(type.fromObject(part)).finish();
  // Messages that follow each other read as one, so a deep profile's samples need never all be objects at once.
  const samples = stacks.map((stack) => {
    const { row, amount } = stack;
    const locationId = framesOf(stack)
      .map((frame) => frame + 1)
      .reverse();
    const value = [row.calls, row.errors, amount * scale].map(int64);
    const label = row.services
      .filter(Boolean)
      .map((name) => ({ key: stringOf('service'), str: stringOf(printable(name)) }));
    return encode({ sample: [{ locationId, value, label }] });
  });
  return gzipSync(Buffer.concat([encode({ ...fields, stringTable: [...strings.keys()] }), ...samples]));
}
