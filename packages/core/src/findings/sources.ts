import type { CallNode } from '../call-node.ts';
import { partsOfKey } from '../details/key.ts';
import type { RepeatKind } from '../details/repeat-kinds.ts';
import { framesOf, type SourceFrame } from '../details/source.ts';
import type { Detail } from '../details/table.ts';
import { sourceRowsOf } from '../figures/sources.ts';
import { accessOf, type Subject } from './calls.ts';
import { callDetailsOf, isClient, isEntry } from './nodes.ts';
import type { Draft } from './rule.ts';

export const framesIn = (rows: readonly Detail[] | undefined): SourceFrame[] | undefined =>
  rows && framesOf(partsOfKey(rows[0].key).value);

/** An ORM's span and its driver's are one call, and either may have the source. The outer is nearer to the application. */
function layersOf(node: CallNode): CallNode[] {
  const isCall = (each: CallNode | undefined): each is CallNode =>
    each !== undefined && each.level > 1 && !isEntry(each) && (isClient(each) || callDetailsOf(each).length > 0);
  if (!isCall(node)) return [node];
  return [node.parent, node, ...(node.children?.values() ?? [])].filter(isCall);
}

/** The places that started a call or a span, the one with the most time first. With `kind`, only for repeats of that kind. */
export function sourceRowsFor(subjects: readonly Subject[], kind?: RepeatKind): Detail[][] {
  const [{ key }] = subjects;
  const access = key && accessOf(key);
  const accepts = (letter: string, call: string): boolean =>
    (kind ?? letter) === letter && (access === undefined || (call !== '' && accessOf(call) === access));
  const layers = subjects.map(({ node }) => (kind ? [node] : layersOf(node)));
  for (let depth = 0; layers.some(({ length }) => depth < length); depth++) {
    const rows = sourceRowsOf(
      layers.flatMap((each) => each[depth] ?? []),
      accepts,
    );
    if (rows.length > 0) return rows;
  }
  return [];
}

/** For time between two calls that has no line of its own: that of the first of these sides that has one. */
export function sourcesBeside(sides: Partial<Record<'before' | 'after', Subject>>): Pick<Draft, 'sources' | 'side'> {
  const all = (Object.keys(sides) as ('before' | 'after')[]).map((side) => {
    const call = sides[side];
    return { side, sources: call && sourcesFor(call) };
  });
  return all.find(({ sources }) => sources) ?? {};
}

export const sourcesFor = (...subjects: Subject[]): SourceFrame[] | undefined => framesIn(sourceRowsFor(subjects)[0]);
