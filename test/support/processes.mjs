import { spawn } from 'node:child_process';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { onTestFinished } from 'vitest';

export const ROOT = resolve(import.meta.dirname, '../..');
export const BIN = join(ROOT, 'dist/cli/src/main.js');
export const fixture = (name) => join(ROOT, 'test/fixtures', name);

/** An empty folder that lasts as long as the test. */
export function scratch() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'otel-timemory-test-')));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/**
 * Starts a program that does not outlive the test. `done` gives its status, signal and output; `printed(pattern)` waits
 * for a match on stdout or stderr. `env` adds to the test's own, and `input` is its standard input. With
 * `detached`, the programs that it starts do not outlive the test either.
 */
export function start(command, args, { env, input, ...options } = {}) {
  const child = spawn(command, args, { ...options, env: { ...process.env, ...env } });
  onTestFinished(() => {
    child.kill('SIGKILL');
    try {
      if (options.detached) process.kill(-child.pid, 'SIGKILL');
    } catch {
      // None of its group is left.
    }
  });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    child[name].setEncoding('utf8').on('data', (text) => {
      output[name] += text;
      child.emit('output');
    });
  }
  child.stdin.on('error', () => {}).end(input);
  const done = new Promise((settle, fail) => {
    child.on('error', fail).on('close', (status, signal) => settle({ status, signal, ...output }));
  });
  const printed = (pattern) =>
    new Promise((settle, fail) => {
      const check = () => {
        const match = (output.stdout + output.stderr).match(pattern);
        if (match) settle(match);
      };
      child.on('output', check);
      check();
      done.then(() => fail(new Error(`never printed ${pattern}:\n${output.stdout}${output.stderr}`)), fail);
    });
  return { child, done, printed };
}

export const node = (args, options) => start(process.execPath, args, options).done;
export const cli = (args, options) => node([BIN, ...args], options);
