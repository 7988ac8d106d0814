const MAX_KEYS = 10_000;
const MAX_STRANGERS = 200;

/**
 * What is known of who uses the same pool or limiter. A key names a place that waits, the code that takes a lease, or a
 * socket. Keys that were seen together are in one set. A set that got by while another waited is a stranger to that,
 * and so is one that has a queue of its own.
 */
class Resources {
  private readonly parents = new Map<string, string>();
  private readonly withQueues = new Set<string>();
  private strangers: (readonly [string, string])[] = [];

  unite(a: string, b: string): void {
    if (this.parents.size >= MAX_KEYS) this.parents.clear();
    const [first, second] = [this.setOf(a), this.setOf(b)];
    if (first === second) return;
    this.parents.set(second, first);
    if (this.withQueues.delete(second)) this.withQueues.add(first);
  }

  hasQueued(place: string): void {
    if (this.withQueues.size >= MAX_KEYS) this.withQueues.clear();
    this.withQueues.add(this.setOf(place));
  }

  areOne(a: string, b: string): boolean {
    return this.setOf(a) === this.setOf(b);
  }

  estrange(a: string, b: string): void {
    if (!this.areStrangers(a, b)) this.strangers = [...this.strangers.slice(-MAX_STRANGERS), [a, b]];
  }

  areStrangers(a: string, b: string): boolean {
    const sets = [this.setOf(a), this.setOf(b)];
    if (sets.every((set) => this.withQueues.has(set))) return sets[0] !== sets[1];
    return this.strangers.some(
      ([x, y]) => sets.includes(this.setOf(x)) && sets.includes(this.setOf(y)) && !this.areOne(x, y),
    );
  }

  private setOf(key: string): string {
    let root = key;
    for (let parent = this.parents.get(root); parent !== undefined; parent = this.parents.get(root)) root = parent;
    if (root !== key) this.parents.set(key, root);
    return root;
  }
}

/** What earlier waits have shown, for those that show less. */
export class Experience {
  /** A pool's leases are known by their sockets too, but only where the sockets are what it hands out. */
  readonly ofSockets = new Resources();
  readonly ofTurns = new Resources();
  private readonly keepers = new Map<string, number>();
  private readonly reasons = new Map<string, 'queue' | 'shared'>();

  /** How long code has been seen to keep a connection after its last statement. `ms` adds to that. */
  keptBy(code: string, ms = 0): number {
    if (this.keepers.size >= MAX_KEYS) this.keepers.clear();
    if (ms > (this.keepers.get(code) ?? 0)) this.keepers.set(code, ms);
    return this.keepers.get(code) ?? 0;
  }

  /** The reason that this wait proves, or else the one that was last proven at its place. */
  reasonAt(place: string, proven: 'queue' | 'shared' | undefined): 'queue' | 'shared' | undefined {
    if (this.reasons.size >= MAX_KEYS) this.reasons.clear();
    if (proven) this.reasons.set(place, proven);
    return this.reasons.get(place);
  }
}
