import { DetailTable } from '../details/table.ts';
import { OTHER_THREAD } from '../engine/flags.ts';
import type { Figure } from './figure.ts';
import { tableFigure } from './tables.ts';

/** Before an attribute's key. */
export const TRAIT = 'a';
/** The row of the requests whose response stays open on purpose. */
export const STREAM = 'o';

/**
 * What sets a root's requests apart, with no value. A row is an attribute of the application's, on any span of the
 * request. Its bands are the buckets of the values, each with its requests and the sum of their latency bands.
 */
export const traits: Figure<DetailTable> = {
  ...tableFigure(({ nodes }) => nodes.map((node) => node.traits), 4000),
  adder({ trace, waiters: { roots }, bands }) {
    let request = 0;
    return ({ nodes, rowsWithFacts }) => {
      for (const row of rowsWithFacts) {
        const { facts } = trace.spans[row];
        if (!facts?.traits && !facts?.isStream) continue;
        const root = nodes[roots[row]];
        if (!root || bands[row] < 0 || trace.flags[row] & OTHER_THREAD) continue;
        const add = (key: string, bucket: number): void => {
          root.traits ??= new DetailTable();
          const detail = root.traits.row(key);
          detail.countRequest(1 + request + roots[row]);
          if (detail.calls === detail.requests) return;
          detail.calls++;
          detail.total += trace.durations[roots[row]];
          detail.bands.add(bucket, 1, bands[row]);
        };
        if (facts.isStream && row === roots[row]) add(STREAM, 0);
        for (const key in facts.traits) add(TRAIT + key, facts.traits[key]);
      }
      request += trace.count;
    };
  },
  underRoot: (own, { isInOtherThread }) => (isInOtherThread ? undefined : own),
};
