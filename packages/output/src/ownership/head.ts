import { headOf } from '#host/files';

/** What the first bytes of a profile say of its first source. */
interface ProfileHead {
  readonly run?: string;
  readonly startMs?: number;
  readonly endMs?: number;
}

/** Undefined unless the file begins as our writer begins a profile. */
export function profileHeadOf(path: string): ProfileHead | undefined {
  const head = headOf(path, 512);
  if (!head?.startsWith('{"generator":"otel-timemory"')) return undefined;
  const [, run, start, end] = /"run":"([\w-]+)"(?:[^}]*"start":([\d.]+),"end":([\d.]+))?/.exec(head) ?? [];
  return end === undefined ? { run } : { run, startMs: Number(start), endMs: Number(end) };
}
