import { accessSync, constants, existsSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';

// Tests that need something outside the project use these with `skipIf`. Under CI's REQUIRE_ALL, absence is an error.
function found(what, path) {
  if (!path && process.env.REQUIRE_ALL) throw new Error(`${what} is required, and missing`);
  return path;
}

/** The path of a file or folder under ../shared/data, or undefined. */
export function sharedData(path) {
  const full = resolve(import.meta.dirname, '../../../shared/data', path);
  return found(`shared/data/${path}`, existsSync(full) ? full : undefined);
}

/** The folder, if its package's dependencies have been installed; otherwise undefined. */
export const installed = (folder) =>
  found(`the install of ${folder}`, existsSync(join(folder, 'node_modules')) ? folder : undefined);

/** The path of a program in one of these folders or on PATH, or undefined. */
export function program(name, folders = []) {
  const runnable = (path) => {
    try {
      accessSync(path, constants.X_OK);
      return true;
    } catch {
      return false;
    }
  };
  return found(
    name,
    [...folders, ...process.env.PATH.split(delimiter)].map((folder) => join(folder, name)).find(runnable),
  );
}

/** The path that a variable gives for a program which cannot be on PATH beside its namesake, or undefined. */
export const namedProgram = (variable) => found(`the program in ${variable}`, process.env[variable] || undefined);
