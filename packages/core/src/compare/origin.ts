import type { Source } from '../profile.ts';
import type { Run } from './runs.ts';

/** What a run says of the code and the machine. Each is unset where it does not say. */
export interface Origin {
  readonly revision?: string;
  /** `Node 22.1.0`. */
  readonly node?: string;
  /** `4 × AMD EPYC 7763`. */
  readonly cpu?: string;
}

export const MACHINE_FACTS = ['node', 'cpu'] as const;
const MAX_LISTED = 4;

export const distinct = (values: readonly (string | undefined)[]): string[] =>
  [...new Set(values)].filter((value) => value !== undefined).sort();

export const listed = (values: readonly string[]): string =>
  values.slice(0, MAX_LISTED).join(', ') +
  (values.length > MAX_LISTED ? ` and ${values.length - MAX_LISTED} more` : '');

/** Where a run's processes differ, their values are joined by `+`. */
export function originOf({ profile }: Run): Origin {
  const fact = (read: (source: Source) => string | undefined): string | undefined =>
    distinct(profile.sources.map(read)).join('+') || undefined;
  return {
    revision: fact(({ revision }) => revision),
    node: fact(({ nodeVersion }) => nodeVersion && `Node ${nodeVersion}`),
    cpu: fact(({ cpuModel, cpuCount }) => (cpuCount ? `${cpuCount} × ${cpuModel ?? 'CPU'}` : cpuModel)),
  };
}

/** A commit's hash as git abbreviates it. Any other revision is whole. */
export const shortRevision = (revision: string): string =>
  /^[\da-f]{40,64}$/i.test(revision) ? revision.slice(0, 10) : revision;
