const MAX_KEYS = 10_000;

/**
 * What is known of who uses the same pool or limiter. A key names a line that waits, the code that takes a lease, or a
 * socket. Keys that were seen together are in one set, and one that was seen to need no turn is a stranger to a line.
 */
export class Resources {
  private readonly parents = new Map<string, string>();
  private readonly strangers = new Set<string>();

  unite(a: string, b: string): void {
    if (this.parents.size >= MAX_KEYS) this.parents.clear();
    const [first, second] = [this.setOf(a), this.setOf(b)];
    if (first !== second) this.parents.set(second, first);
  }

  areOne(a: string, b: string): boolean {
    return this.setOf(a) === this.setOf(b);
  }

  estrange(line: string, key: string): void {
    if (this.strangers.size >= MAX_KEYS) this.strangers.clear();
    this.strangers.add(line + key);
  }

  areStrangers(line: string, key: string): boolean {
    return this.strangers.has(line + key);
  }

  private setOf(key: string): string {
    let root = key;
    for (let parent = this.parents.get(root); parent !== undefined; parent = this.parents.get(root)) root = parent;
    if (root !== key) this.parents.set(key, root);
    return root;
  }
}
