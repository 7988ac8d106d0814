import { readFileSync, readlinkSync } from 'node:fs';
import { isRunning } from '#host/files';

/** Added to a claim by a process that had made no span when it last had the chance to write. */
export const IDLE_MARK = '\nidle';

export interface Claimant {
  readonly pid: number;
  /** `unknown` for a process on another host, and for a claim that is being made or given up just now. */
  readonly state: 'running' | 'dead' | 'unknown';
  readonly wasIdle: boolean;
}

/** Where a process id has meaning, and when that process started, since ids are reused. Empty except on Linux. */
function identityOf(pid: number): [space: string, start: string] | [] {
  try {
    const space =
      readFileSync('/proc/sys/kernel/random/boot_id', 'utf8').slice(0, 8) + readlinkSync('/proc/self/ns/pid');
    return [
      space,
      isRunning(pid) ? readFileSync(`/proc/${pid}/stat`, 'utf8').replace(/.*\) /s, '').split(' ')[19] : '',
    ];
  } catch {
    return [];
  }
}

/** What this process writes into a claim. */
export const ownClaim = (): string => [process.pid, ...identityOf(process.pid)].join(' ');

export function claimantOf(claimPath: string): Claimant {
  let text = '';
  try {
    text = readFileSync(claimPath, 'utf8');
  } catch {
    // It has just been given up.
  }
  const [id, space, start] = text.split('\n')[0].split(' ');
  const pid = Number(id);
  const [ownSpace, presentStart] = pid > 0 ? identityOf(pid) : [];
  const state =
    !(pid > 0) || space !== ownSpace ? 'unknown' : start === presentStart && isRunning(pid) ? 'running' : 'dead';
  return { pid, state, wasIdle: text.includes(IDLE_MARK) };
}
