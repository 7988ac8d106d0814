// Who a process is, in a form that another process can check. A pid alone will not do: pids are used again, and each
// container has its own.
import { readFileSync, readlinkSync } from 'node:fs';
import { hostname } from 'node:os';
import { quietly } from '#core';
import { sharedState } from '../runtime/index.ts';

/** `unknown` is a process of another host, container or boot. */
export type Liveness = 'running' | 'dead' | 'unknown';

/** The form of an identity: `<space>-<pid>-<start>`. It is safe in a file name, and does not tell the host's name. */
export const IDENTITY_PATTERN = '[\\da-f]{16}-\\d+-\\d+';

/** It takes a fifth of the time that the package takes to load, and a worker never needs it. */
const crypto = (): typeof import('node:crypto') => require('node:crypto');

/** Sixteen hexadecimal digits. Not from `Math.random`, which programs under test seed. */
export const randomId = (): string => crypto().randomBytes(8).toString('hex');

/** Sixteen hexadecimal digits that stand for a text. */
export const digestOf = (text: string): string => crypto().createHash('sha256').update(text).digest('hex').slice(0, 16);

interface ProcessStatus {
  readonly parent: number;
  readonly group: number;
  /** Hundredths of a second since the machine's start. */
  readonly startTicks: number;
  /** It was killed and nobody has waited for it, as is common in containers. It still takes signals. */
  readonly isZombie: boolean;
}

/** Undefined if there is no such process, and wherever Linux's /proc cannot be read. */
export function statusOf(pid: number): ProcessStatus | undefined {
  const fields = quietly(() => readFileSync(`/proc/${pid}/stat`, 'utf8').replace(/.*\) /s, '').split(' '));
  if (!fields) return undefined;
  const [parent, group, startTicks] = [1, 2, 19].map((at) => Number(fields[at]));
  return { parent, group, startTicks, isZombie: fields[0] === 'Z' };
}

/** Where this process's pids have meaning. */
export function pidSpace(): string {
  const ofKernel = (): string =>
    readFileSync('/proc/sys/kernel/random/boot_id', 'utf8').slice(0, 8) + readlinkSync('/proc/self/ns/pid');
  return sharedState('pid space', () => quietly(ofKernel) ?? hostname());
}

export const identityOf = (pid: number): string => `${digestOf(pidSpace())}-${pid}-${statusOf(pid)?.startTicks ?? 0}`;

export const ownIdentity = (): string => sharedState('identity', () => identityOf(process.pid));

export const pidOf = (identity: string): number => Number(identity.split('-')[1]);

export function livenessOf(identity: string): Liveness {
  const [space, pid, startTicks] = identity.split('-');
  if (!ownIdentity().startsWith(`${space}-`) || !(Number(pid) > 0)) return 'unknown';
  const status = statusOf(Number(pid));
  if (status) return !status.isZombie && [0, status.startTicks].includes(Number(startTicks)) ? 'running' : 'dead';
  try {
    process.kill(Number(pid), 0);
    return 'running';
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM' ? 'running' : 'dead';
  }
}
