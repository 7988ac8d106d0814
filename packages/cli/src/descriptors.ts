import { existsSync, readdirSync, readlinkSync } from 'node:fs';
import { quietly } from '#core';

const FOLDER = '/proc/self/fd';

function openDescriptors(): { descriptor: number; target: string }[] {
  // The listing's own descriptor is in it, and is closed by now.
  const names = readdirSync(FOLDER).filter((name) => existsSync(`${FOLDER}/${name}`));
  return names.map((name) => ({ descriptor: Number(name), target: readlinkSync(`${FOLDER}/${name}`) }));
}

/**
 * The descriptors above 2 that this process was started with, on Linux. Node marks them close-on-exec like its own, so
 * they are told apart by kind. Node's first is an event queue, and its others are more of those, and pipes of which it
 * holds both ends. Call this before any file or standard stream is opened.
 */
export function inheritedDescriptors(): number[] {
  const open = quietly(openDescriptors) ?? [];
  const queues = open.filter(({ target }) => target.startsWith('anon_inode:'));
  const firstOwn = Math.min(...queues.map(({ descriptor }) => descriptor));
  const later = open.filter(({ descriptor }) => descriptor >= firstOwn);
  const isOwn = (target: string): boolean =>
    target.startsWith('anon_inode:') ||
    (target.startsWith('pipe:') &&
      later.filter((other) => other.target === target).length === 2 &&
      !open.some((other) => other.descriptor < firstOwn && other.target === target));
  return open
    .filter(({ descriptor, target }) => descriptor > 2 && (descriptor < firstOwn || !isOwn(target)))
    .map(({ descriptor }) => descriptor);
}
