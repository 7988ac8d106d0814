import type { Source } from '#core';
import type { SpanRecord } from '#core/assembler';

const MAX_PER_KEY = 8;
const MAX_LENGTH = 100;
const KEYS = ['vcs.ref.head.revision', 'service.version', 'host.cpu.model.name', 'process.runtime.version'] as const;

/** What the resources of some spans say of the code and the machine. Services that differ give theirs joined by `+`. */
export class Origins {
  /** By key: the first few in sorted order, so that the order of the spans does not matter. */
  private readonly found: string[][] = KEYS.map(() => []);
  private last: SpanRecord['resource'] | undefined;

  see(resource: SpanRecord['resource']): void {
    if (resource === this.last) return;
    this.last = resource;
    for (const [i, key] of KEYS.entries()) {
      const value = resource.attributes[key];
      if (key === 'process.runtime.version' && resource.attributes['process.runtime.name'] !== 'nodejs') continue;
      const text = typeof value === 'string' || typeof value === 'number' ? String(value).slice(0, MAX_LENGTH) : '';
      if (text !== '' && !this.found[i].includes(text))
        this.found[i] = [...this.found[i], text].sort().slice(0, MAX_PER_KEY);
    }
  }

  /** Only what is known. */
  get origin(): Pick<Source, 'revision' | 'cpuModel' | 'nodeVersion'> {
    const [commit, version, cpuModel, nodeVersion] = this.found.map((values) => values.join('+'));
    const all = { revision: commit || version, cpuModel, nodeVersion };
    return Object.fromEntries(Object.entries(all).filter(([, value]) => value !== ''));
  }
}
