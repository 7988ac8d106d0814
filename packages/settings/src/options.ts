import type { LabelSetting, Pattern, RenameRule } from '#core';
import type { Component } from './component.ts';

/**
 * The settings. Each is also a variable (`outputPath` is `TIMEMORY_OUTPUT_PATH`), and an option beats its variable.
 * docs/settings.md and `otel-timemory list settings` give the meanings and defaults.
 */
export interface TimemoryOptions {
  enabled?: boolean;
  /** Names, as a list or as text with commas, spaces or semicolons, and components of your own. */
  components?: string | readonly (string | Component)[];
  label?: LabelSetting;
  rename?: readonly RenameRule[];
  hide?: Pattern | readonly Pattern[];
  drop?: Pattern | readonly Pattern[];
  /** The name of an attribute, such as `'tenant.id'`. */
  by?: string;
  details?: boolean;
  sources?: boolean;
  cpu?: boolean;
  foldFrames?: boolean;
  revision?: string;
  maxNodes?: number;
  flatProfile?: boolean;
  timelineProfile?: boolean;
  addSecondary?: boolean;
  throttleCount?: number;
  /** Nanoseconds. */
  throttleValue?: number;
  collapseThreads?: boolean;
  collapseProcesses?: boolean;
  handleSignals?: boolean;
  /** Read by `otel-timemory/register` alone. */
  instrument?: boolean;

  /** A duration such as `'1m'`. */
  window?: string;
  keep?: number;
  /** A signal's name, such as `'SIGUSR2'`. */
  flushSignal?: string;

  autoOutput?: boolean;
  fileOutput?: boolean;
  coutOutput?: boolean;
  textOutput?: boolean;
  jsonOutput?: boolean;
  treeOutput?: boolean;
  flamegraphOutput?: boolean;
  plotOutput?: boolean;
  htmlOutput?: boolean;
  /** A URL with `{traceId}` in it. */
  traceUrl?: string;
  /** The file of accepted findings. */
  accepted?: string;
  diffOutput?: boolean;
  outputPath?: string;
  outputPrefix?: string;
  timeOutput?: boolean;
  timeFormat?: string;
  useOutputSuffix?: boolean;
  inputPath?: string;
  inputPrefix?: string;

  maxDepth?: number;
  stackClearing?: boolean;
  timingUnits?: string;
  memoryUnits?: string;
  precision?: number;
  timingPrecision?: number;
  memoryPrecision?: number;
  width?: number;
  timingWidth?: number;
  memoryWidth?: number;
  scientific?: boolean;
  timingScientific?: boolean;
  memoryScientific?: boolean;
  maxWidth?: number;
  separatorFreq?: number;

  dartOutput?: boolean;
  dartType?: string;
  dartCount?: number;
  dartLabel?: boolean;
  dartStatistics?: boolean;
  dartNameLength?: number;
  ctestNotes?: boolean;
}
