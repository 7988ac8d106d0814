export { CallNode } from './call-node.ts';
export { CallTree, DEFAULT_MAX_NODES, MAX_LEVEL, OTHER_LABEL } from './call-tree.ts';
export {
  attributeComponent,
  BUILT_IN_COMPONENTS,
  type ComponentInfo,
  type ComponentKind,
  findComponent,
  isReservedComponent,
  otherSpellingsOf,
  TRIP_COUNT,
  WALL,
  WALL_CLOCK,
} from './component.ts';
export { addCounts, COUNT_NAMES, type CountName, type Counts, zeroCounts } from './counts.ts';
export { detailsOf } from './figures/details.ts';
export { inferRepeats } from './figures/older-repeats.ts';
export { type ProfileSource, sourcesOf } from './figures/sources.ts';
export { InputError, messageOf, quietly } from './input-error.ts';
export { type KeptSpan, type KeptTrace, KeptTraces } from './kept-traces.ts';
export { boundLabel, type LabelledSpan, methodOf, serviceOf, textOf, textOrNothing, withoutIndexes } from './label.ts';
export { createLabeller, type Labeller, type LabelSetting, nameOf } from './labeller.ts';
export { Bands, bandOf, bandStartNs } from './latency.ts';
export { groupBy, groupsByKey, maxBy, sumOf } from './lists.ts';
export { Measure, percentOf, type RatioParts } from './measure.ts';
export { Memo } from './memo.ts';
export {
  type Layout,
  type MergeOptions,
  mergeCallProfiles,
  OverlapError,
  ProfileMerger,
  widestFirst,
  withLayout,
} from './merge.ts';
export { notesOf, totalsOf } from './notes.ts';
export { formatPath, parsePath } from './path.ts';
export { printable } from './printable.ts';
export {
  CallProfile,
  type OpenRequests,
  type Profile,
  type ProfileData,
  processesOf,
  type Rules,
  type Source,
} from './profile.ts';
export type { LapStatistics, ProfileDetail, ProfileNode } from './profile-node.ts';
export {
  formatChange,
  formatCount,
  formatDuration,
  formatPercent,
  formatQuantity,
  parseDuration,
  plural,
} from './quantity.ts';
export { compilePattern, type Pattern, type RenameRule, type RewriteRules, Rewriter } from './rewrite.ts';
export { joinSegments } from './segments.ts';
export { PLAIN_SITE, type Site, siteOf } from './site.ts';
export { Sketch } from './sketch.ts';
export { Statistics } from './statistics.ts';
export { damaged, Stored } from './stored.ts';
export { restoreFigures, restoreTree, type StoredNode, storeFigures, storeNode } from './stored-node.ts';
