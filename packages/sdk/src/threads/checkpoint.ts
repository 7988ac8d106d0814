import { COUNT_NAMES } from '#core';
import { NO_LAP } from '../recorder/flags.ts';
import type { Frame } from '../recorder/frame.ts';
import type { Placer } from '../recorder/placer.ts';
import { NO_PARENT } from './entries.ts';
import type { LogWriter } from './log-writer.ts';

/**
 * A stretch of a log, aggregated. A frame that started before the stretch is *inherited*: whoever has the earlier
 * entries holds spans under it, so it cannot be aggregated away. It holds on after its end, and its END is kept.
 */
export interface Checkpoint {
  readonly placer: Placer;
  /** The frames that started in the stretch and are still open, oldest first. */
  readonly started: Iterable<Frame>;
  /** Every frame that others may wait on, with the number that a log refers to it by. */
  readonly holders: Iterable<[reference: number, holder: Frame]>;
  readonly inheritedEnds: readonly Frame[];
}

/** Writes entries that mean the same as the stretch: graphs in place of finished spans. */
export function writeCheckpoint(writer: LogWriter, { placer, started, holders, inheritedEnds }: Checkpoint): void {
  for (const frame of started) writer.start(frame);
  for (const [reference, holder] of holders) {
    placer.spill(holder);
    if (holder.box) writer.graph(reference, holder.box);
  }
  placer.releaseRoots();
  const { tree, counts } = placer.graph;
  if (tree.nodes.length > 1) writer.graph(NO_PARENT, tree);
  for (const frame of inheritedEnds) {
    if (frame.flags & NO_LAP) writer.forget(frame);
    else writer.end(frame);
  }
  for (const name of COUNT_NAMES) if (counts[name] > 0) writer.count(name, counts[name]);
}
