import type { SpanRecord } from '#core/assembler';

const MAX_PER_KEY = 8;
const MAX_LENGTH = 100;
/** The better first. */
const KEYS = ['vcs.ref.head.revision', 'service.version'];

/** The revision that the resources of some spans name. Services that differ give theirs joined by `+`. */
export class Revisions {
  /** By key: the first few in sorted order, so that the order of the spans does not matter. */
  private readonly found: string[][] = KEYS.map(() => []);
  private last: SpanRecord['resource'] | undefined;

  see(resource: SpanRecord['resource']): void {
    if (resource === this.last) return;
    this.last = resource;
    for (const [i, key] of KEYS.entries()) {
      const value = resource.attributes[key];
      const text = typeof value === 'string' || typeof value === 'number' ? String(value).slice(0, MAX_LENGTH) : '';
      if (text !== '' && !this.found[i].includes(text))
        this.found[i] = [...this.found[i], text].sort().slice(0, MAX_PER_KEY);
    }
  }

  get revision(): string | undefined {
    return this.found.find((values) => values.length > 0)?.join('+');
  }
}
