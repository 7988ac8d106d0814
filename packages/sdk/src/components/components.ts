import { type ComponentInfo, type CountName, TRIP_COUNT, WALL, WALL_CLOCK } from '#core';
import { FLAT, OPEN, OTHER_THREAD } from '#core/engine';
import type { LapValue } from '#core/rows';
import { warn } from '#host/messages';
import { clockMs, sharedState } from '#host/runtime';
import type { ComponentChoice, Reading, Settings } from '#settings';
import type { SpanLike } from '../otel.ts';
import { FOLD_DEPTH, type LiveSpan } from '../recorder/live-span.ts';
import { createStamp } from '../recorder/stamp.ts';
import { type ThreadSlicer, threadSlicer } from './busy-clock.ts';
import { addChange, attributeMeter, counterMeter, type Meter, ownMeter } from './meters.ts';
import { COUNTERS, lackOf, Readings } from './readings.ts';
import { type MeterSet, Tab } from './tab.ts';

const BUSY = 'busy_clock';

/** While the region API starts a span, the components that it asks for in place of the processor's. */
export const request = sharedState('requested components', (): { choices?: readonly ComponentChoice[] } => ({}));

export interface ComponentsHost {
  count(name: CountName): void;
  declared(component: ComponentInfo): void;
  /** The record that the span's children go under. */
  frameOf(source: object): LiveSpan | undefined;
}

/** Measures the components other than wall time. While none is chosen, a span costs two tests here. */
export class Components {
  /** What the profile holds. It grows when a region, a worker or a labelled value brings a new one. */
  readonly list: ComponentInfo[] = [{ ...WALL_CLOCK, unlisted: true }];
  private readonly host: ComponentsHost;
  private readonly addSecondary: boolean;
  private readonly meters = new WeakMap<object, Meter | undefined>();
  private readonly sets = new WeakMap<readonly ComponentChoice[], MeterSet | undefined>();
  private readonly usual: MeterSet | undefined;
  private readonly tabs = createStamp<Tab>();
  private readonly readings = new Readings();
  private inUse = false;
  private slicer: ThreadSlicer | undefined;
  private openCounters = 0;

  constructor(settings: Settings, host: ComponentsHost) {
    this.host = host;
    this.addSecondary = settings.addSecondary;
    this.usual = settings.enabled ? this.setOf(settings.components) : undefined;
  }

  declare(info: ComponentInfo): void {
    const at = this.list.findIndex(({ id }) => id === info.id);
    if (at >= 0 && (!this.list[at].unlisted || info.unlisted)) return;
    this.list[at >= 0 ? at : this.list.length] = info;
    this.host.declared(info);
  }

  start(span: LiveSpan): void {
    const set = request.choices === undefined ? this.usual : this.setOf(request.choices);
    if (set !== undefined) this.open(span, set);
  }

  /**
   * Gives the thread's slicer if `busy_clock` is measured. The rest of the span's end is our work and not the
   * application's, so the caller then has it `discard` that time.
   */
  end(span: LiveSpan, source: SpanLike): ThreadSlicer | undefined {
    return this.inUse ? this.close(span, source) : undefined;
  }

  private open(span: LiveSpan, set: MeterSet): void {
    this.inUse = true;
    const tab = new Tab(set, this.tabAbove(span));
    const { holder } = tab;
    this.tabs.set(span, tab);
    this.readings.forget();
    if (this.slicer) {
      this.slicer.cut();
      tab.callback = this.slicer.callback;
      tab.parentSelfBusyMs = holder?.selfBusyMs ?? 0;
    }
    if (set.counters.length === 0) return;
    let ancestors = 0;
    for (let above = holder; above; above = above.holder) if (above.set.counters.length > 0) ancestors++;
    if (this.openCounters++ > ancestors && span.depth <= FOLD_DEPTH) this.host.count('overlapped');
    tab.from = this.read(set);
    if (holder && holder.openBelow++ === 0) {
      holder.coveredFrom = holder.set === set ? tab.from : this.read(holder.set);
      holder.coveredFromMs = clockMs();
    }
  }

  private close(span: LiveSpan, source: SpanLike): ThreadSlicer | undefined {
    const tab = this.tabs.get(span);
    if (!tab) return undefined;
    const laps: LapValue[] = [];
    this.readings.forget();
    if (this.slicer) this.endBusy(tab, span, laps, this.slicer);
    tab.open = false;
    this.endCounters(tab, span, source, laps);
    for (const meter of tab.set.others) meter.finish(source, laps);
    span.values = laps;
    return this.slicer;
  }

  /** A slice of the thread's time goes to the nearest open span, and to those above it. */
  charge(source: object, ms: number): void {
    const span = this.host.frameOf(source);
    const own = span && (this.tabs.get(span) ?? this.tabAbove(span));
    let tab = own?.open ? own : own?.holder;
    if (tab) tab.selfBusyMs += ms;
    for (; tab; tab = tab.holder) tab.busyMs += ms;
  }

  stop(): void {
    this.slicer?.remove(this);
    this.slicer = undefined;
  }

  private endBusy(tab: Tab, span: LiveSpan, laps: LapValue[], slicer: ThreadSlicer): void {
    slicer.cut();
    const { holder } = tab;
    const wallMs = span.duration / 1e6;
    if (tab.callback === slicer.callback) {
      // It began and ended within one callback, so it held the thread throughout, even if it was never made active.
      const missedMs = Math.max(0, Math.min(wallMs, clockMs() - span.clockMs) - tab.busyMs);
      tab.busyMs += missedMs;
      tab.selfBusyMs += missedMs;
      const chargedMs = holder ? Math.max(0, Math.min(missedMs, holder.selfBusyMs - tab.parentSelfBusyMs)) : 0;
      if (holder) holder.selfBusyMs -= chargedMs;
      for (let above = holder; above; above = above.holder) above.busyMs += missedMs - chargedMs;
    }
    if (!tab.set.busy) return;
    const value = Math.min(span.duration, Math.round(tab.busyMs * 1e6));
    laps.push({
      component: BUSY,
      value,
      self: span.flags & FLAT ? value : Math.min(value, Math.round(tab.selfBusyMs * 1e6)),
    });
  }

  /** Self is the change while no descendant was open. A span that ends before its descendants hands them up. */
  private endCounters(tab: Tab, span: LiveSpan, source: SpanLike, laps: LapValue[]): void {
    const { set, holder } = tab;
    const counted = set.counters.length > 0 ? 1 : 0;
    const to = this.read(set);
    if (tab.openBelow > 0) closeStretch(tab, to);
    if (holder && tab.openBelow + counted > 0) {
      if (holder.openBelow === 0) {
        holder.coveredFrom = this.read(holder.set);
        holder.coveredFromMs = clockMs();
      }
      holder.openBelow += tab.openBelow - counted;
      if (holder.openBelow === 0) closeStretch(holder, holder.set === set ? to : this.read(holder.set));
    }
    this.openCounters -= counted;
    const flat = (span.flags & FLAT) !== 0;
    const wallNs = span.duration;
    const selfWallNs = flat ? wallNs : Math.max(0, wallNs - Math.round(tab.coveredMs * 1e6));
    for (const [i, meter] of set.counters.entries()) {
      meter.finish(source, laps, {
        from: tab.from[i],
        to: to[i],
        covered: flat ? 0 : tab.covered[i],
        wallNs,
        selfWallNs,
      });
    }
  }

  private read(set: MeterSet): Reading[] {
    return set.counters.map((meter) => meter.read?.(this.readings));
  }

  /** Below the fold depth all share one node and one ancestor, which bounds the chain of tabs. */
  private tabAbove(span: LiveSpan): Tab | undefined {
    let above = span.parent;
    for (let steps = 0; above && !(above.flags & OTHER_THREAD) && steps <= FOLD_DEPTH; above = above.parent, steps++) {
      const tab = above.flags & OPEN ? this.tabs.get(above) : undefined;
      if (tab) return above.depth > FOLD_DEPTH ? tab.parent : tab;
    }
    return undefined;
  }

  private setOf(choices: readonly ComponentChoice[]): MeterSet | undefined {
    if (!this.sets.has(choices)) {
      const meters = choices.flatMap((choice) => this.meterOf(choice) ?? []);
      const busy = choices.some((choice) => 'id' in choice && choice.id === BUSY);
      const set = { counters: meters.filter(({ read }) => read), others: meters.filter(({ read }) => !read), busy };
      this.sets.set(choices, meters.length > 0 || busy ? set : undefined);
    }
    return this.sets.get(choices);
  }

  private meterOf(choice: ComponentChoice): Meter | undefined {
    if (!this.meters.has(choice)) this.meters.set(choice, this.createMeter(choice));
    return this.meters.get(choice);
  }

  private createMeter(choice: ComponentChoice): Meter | undefined {
    if ('read' in choice) return ownMeter(choice, this.addSecondary, (info) => this.declare(info));
    const counter = COUNTERS[choice.id];
    const lack = lackOf(choice.id);
    if (lack) {
      warn(`${choice.id} cannot be measured ${lack}`);
      return undefined;
    }
    this.declare(choice);
    if (choice.id === BUSY && !this.slicer) {
      this.slicer = threadSlicer();
      this.slicer.add(this);
    }
    if (counter) return counterMeter(choice, counter);
    return [WALL, TRIP_COUNT.id, BUSY].includes(choice.id) ? undefined : attributeMeter(choice);
  }
}

function closeStretch(tab: Tab, to: readonly Reading[]): void {
  tab.covered = to.map((reading, i) => addChange(tab.covered[i], tab.coveredFrom[i], reading));
  tab.coveredMs += clockMs() - tab.coveredFromMs;
}
