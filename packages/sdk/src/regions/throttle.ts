/** Names beyond this many are never throttled, so that endless names cannot fill the table. */
const MAX_NAMES = 10_000;

/** timemory's rule: after each `count` calls of a name, it is dropped if their mean was under `valueNs`. */
export class Throttle {
  private readonly tallies = new Map<string, { calls: number; sumNs: number; isThrottled: boolean }>();

  has(name: string): boolean {
    return this.tallies.get(name)?.isThrottled ?? false;
  }

  reset(name: string): void {
    this.tallies.delete(name);
  }

  add(name: string, durationNs: number, count: number, valueNs: number): void {
    const tally = this.tallies.get(name) ?? { calls: 0, sumNs: 0, isThrottled: false };
    if (this.tallies.size < MAX_NAMES) this.tallies.set(name, tally);
    tally.calls++;
    tally.sumNs += durationNs;
    if (tally.calls < count) return;
    if (tally.sumNs / tally.calls < valueNs) tally.isThrottled = true;
    tally.calls = 0;
    tally.sumNs = 0;
  }
}
