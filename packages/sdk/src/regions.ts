// timemory's library interface. Regions are OpenTelemetry spans, and the first one sets up what is missing.
import { isPromise } from 'node:util/types';
import { isMainThread } from 'node:worker_threads';
import { type Attributes, context, type Span, trace } from '@opentelemetry/api';
import { messageOf, type Profile } from '#core';
import { SCOPE_ATTRIBUTE } from '#core/engine';
import { sharedState } from '#host/runtime';
import { type Component, type ComponentChoice, nameOfChoice, type TimemoryOptions, variableInUse } from '#settings';
import { liveProcessors } from './live-processors.ts';
import { callSiteOf, namesCallSite } from './regions/call-site.ts';
import { Library } from './regions/library.ts';
import { TimemorySpanProcessor } from './span-processor.ts';
import { announcePresence } from './threads/channel.ts';
import { watchSpawns } from './threads/spawns.ts';

/** Names, as a list or as text with commas, spaces or semicolons, and components of your own. */
export type Components = string | readonly (string | Component)[];

export interface InitOptions extends TimemoryOptions {
  /** Makes the default output folder `timemory-<name>-output`. */
  name?: string;
}

export interface RegionOptions {
  /** In place of the current set. Wall time is always measured. */
  components?: Components;
  /** In place of the run's scope. */
  scope?: 'tree' | 'flat' | 'timeline' | 'flat_timeline';
  attributes?: Attributes;
  /** Adds the caller's function, file and line as `code.*` attributes. By default, if the `label` template has one. */
  callSite?: boolean;
}

export interface RecordOptions extends RegionOptions {
  /** Makes it the parent of what starts until it ends, as timemory's auto timers are. For sequential code. */
  nest?: boolean;
}

/** An open measurement. Disposing it, as `using` does, ends it. */
export interface RegionRecord extends Disposable {
  /** Unique in the thread. */
  readonly id: number;
  readonly span: Span;
}

const library = sharedState('region library', () => new Library());

/** The newest. A recording of `otel-timemory/testing` is live too, but is no processor. */
const existingProcessor = (): TimemorySpanProcessor | undefined =>
  [...liveProcessors].findLast((live): live is TimemorySpanProcessor => 'shutdown' in live);

function processor(): TimemorySpanProcessor {
  const current = library.processor ?? existingProcessor() ?? new TimemorySpanProcessor();
  if (!library.processor) library.use(current);
  return current;
}

// A worker's regions need a processor in the main thread, which may make no region of its own.
if (isMainThread) {
  sharedState('regions in workers', () => {
    announcePresence();
    const birth = (): unknown => library.processor ?? existingProcessor() ?? TimemorySpanProcessor.onStandby();
    return watchSpawns({ birth, exit() {} }, (error) => library.warn(messageOf(error)));
  });
}

/** `entry` is the function of this module that the user called. */
function startSpan(entry: (...args: never[]) => unknown, name: string, options: RegionOptions = {}): Span {
  const { label } = processor().settings;
  const { components, scope, callSite = namesCallSite(label) } = options;
  const attributes = callSite ? { ...callSiteOf(entry), ...options.attributes } : options.attributes;
  const choices = components === undefined ? undefined : library.components.parse(components);
  return library.startSpan(name, scope ? { ...attributes, [SCOPE_ATTRIBUTE]: scope } : attributes, choices);
}

/**
 * Starts profiling with these options. It is optional: the first region uses the thread's processor, or makes one.
 * Throws a TypeError for a bad option. A second call before `finalize` warns and changes nothing.
 */
export function init({ name, ...options }: InitOptions = {}): void {
  if (isInitialized()) {
    library.warn('init() comes after the first region or an earlier init(), and is ignored');
    return;
  }
  if (name !== undefined && !variableInUse('outputPath')) options.outputPath ??= `timemory-${name}-output`;
  library.use((Object.keys(options).length === 0 && existingProcessor()) || new TimemorySpanProcessor(options));
}

export function isInitialized(): boolean {
  return library.processor !== undefined && !library.finalized;
}

/** Ends the open regions, and writes and prints at once. Later regions are not recorded until another `init`. */
export function finalize(): Promise<void> {
  const current = processor();
  library.endAll();
  library.finalized = true;
  return current.shutdown();
}

/** Regions and spans that start in this thread are not recorded until `resume`. */
export function pause(): void {
  processor().pause();
}

export function resume(): void {
  processor().resume();
}

/** As `pause`, but in every thread of the process, as timemory's is. Only `resumeAllThreads` undoes it. */
export function pauseAllThreads(): void {
  processor().recorder.pauseEverywhere(true);
}

export function resumeAllThreads(): void {
  processor().recorder.pauseEverywhere(false);
}

/** Everything so far, as the processor's `snapshot` gives it. */
export function snapshot(): Profile {
  return processor().snapshot();
}

/** Forgets the regions and spans that have finished. */
export function reset(): void {
  processor().reset();
}

/**
 * Measures a function and, if it returns a promise, the wait for that. What starts inside nests under it, across
 * `await`, whatever else runs at the same time. A throw or a rejection marks it as an error, and is passed on.
 */
export function region<T>(name: string, body: (span: Span) => T, options?: RegionOptions): T {
  const span = startSpan(region, name, options);
  library.hold(span);
  const fail = (error: unknown): never => {
    library.close(span, true);
    throw error;
  };
  try {
    const result = context.with(trace.setSpan(context.active(), span), body, undefined, span);
    // Only a real promise is waited for: calling `then` on a query builder would run the query.
    if (!isPromise(result)) {
      library.close(span);
      return result;
    }
    // Returning the original would hide its unhandled rejection. Its extras, such as execFile's `child`, are kept.
    const measured = result.then((value) => {
      library.close(span);
      return value;
    }, fail);
    return Object.assign(measured, Object.fromEntries(Object.entries(result))) as T;
  } catch (error) {
    return fail(error);
  }
}

/** Starts a measurement under the active span. Without `nest` it does not become active, so records may overlap freely. */
export function beginRecord(name: string, options?: RecordOptions): RegionRecord {
  const span = startSpan(beginRecord, name, options);
  const id = library.holdRecord(span);
  if (options?.nest) library.push(undefined, span);
  return { id, span, [Symbol.dispose]: () => void library.close(span) };
}

/** Takes a record or its id. A second end warns and changes nothing. */
export function endRecord(record: RegionRecord | number): void {
  const [id, span] = typeof record === 'number' ? [record, library.spanOf(record)] : [record?.id, record?.span];
  if (span && library.close(span)) return;
  const what = typeof record === 'number' ? `${id}, which is no open record's id` : `record ${id}, which has ended`;
  library.warn(`endRecord() was given ${id === undefined ? 'no record' : what}, and is ignored`);
}

/** Starts a region that is the active span until `popRegion`. For sequential code; concurrent tasks use `region`. */
export function pushRegion(name: string, options?: RegionOptions): void {
  library.push(name, startSpan(pushRegion, name, options));
}

/** Ends the last open region of this name. If there is none it warns and changes nothing. */
export function popRegion(name: string): void {
  library.pop(name, 'popRegion');
}

/** As `pushRegion`, but a name that is called often and is short stops being recorded. Skipped calls are counted. */
export function pushTrace(name: string, options?: RegionOptions): void {
  const skipped = library.throttle.has(name);
  if (skipped && processor().settings.enabled) processor().recorder.count('throttled');
  library.push(name, skipped ? undefined : startSpan(pushTrace, name, options));
}

export function popTrace(name: string): void {
  const durationNs = library.pop(name, 'popTrace');
  const { throttleCount, throttleValue } = processor().settings;
  if (durationNs !== undefined) library.throttle.add(name, durationNs, throttleCount, throttleValue);
}

export function isThrottled(name: string): boolean {
  return library.throttle.has(name);
}

/** Records the name again, and starts its count afresh. */
export function resetThrottle(name: string): void {
  library.throttle.reset(name);
}

/** The components of regions while no other set is pushed. `TIMEMORY_COMPONENTS` overrides it. */
export function setDefault(components: Components): void {
  if (!variableInUse('components')) library.components.setDefault(library.components.parse(components));
}

const currentComponents = (): readonly ComponentChoice[] =>
  library.components.current ?? processor().settings.components;

/** Adds to the current set. Repeats are ignored. */
export function addComponents(components: Components): void {
  const current = currentComponents();
  const names = new Set(current.map(nameOfChoice));
  const added = library.components.parse(components)?.filter((choice) => !names.has(nameOfChoice(choice))) ?? [];
  library.components.replace([...current, ...added]);
}

/** Removes from the current set. Absentees are ignored. */
export function removeComponents(components: Components): void {
  const names = new Set(library.components.parse(components)?.map(nameOfChoice));
  library.components.replace(currentComponents().filter((choice) => !names.has(nameOfChoice(choice))));
}

/** Replaces the current set until `popComponents`. */
export function pushComponents(components: Components): void {
  library.components.push(library.components.parse(components));
}

/** Restores the set before the last push. Popping them all gives the default. */
export function popComponents(): void {
  library.components.pop();
}
