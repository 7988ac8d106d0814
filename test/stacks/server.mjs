import { app } from '../support/app.mjs';
import { freePorts } from '../support/ports.mjs';
import { BIN } from '../support/processes.mjs';
import { stacks } from '../support/stacks.mjs';

/** A server with one route, `/u/:id`, on the port in PORT. It prints `listening`. */
const EXPRESS = `
const server = express();
server.get('/u/:id', (request, response) => response.json({}));
server.listen(process.env.PORT, '127.0.0.1', () => console.log('listening', process.pid));`;
export const EXPRESS_CJS = `const express = require('express');${EXPRESS}`;
export const EXPRESS_ESM = `import express from 'express';${EXPRESS}`;

export const project = (files) => app(files, stacks);

/** Starts `otel-timemory run ...flags -- ...command`. `stop` presses Ctrl-C, and gives the output of `run`. */
export async function serve(user, command, { flags = ['--instrument'], env, ready = /listening/ } = {}) {
  const [port] = await freePorts(1);
  const options = { env: { PORT: String(port), ...env }, detached: true };
  const run = user.start([BIN, 'run', ...flags, '--', ...command], options);
  await run.printed(ready);
  const get = async (...paths) => {
    for (const path of paths) {
      await (await fetch(`http://127.0.0.1:${port}${path}`, { headers: { connection: 'close' } })).text();
    }
    // A server's span ends just after its response.
    await new Promise((resolve) => setTimeout(resolve, 200));
  };
  const stop = () => {
    process.kill(-run.child.pid, 'SIGINT');
    return run.done;
  };
  return { ...run, url: `http://127.0.0.1:${port}`, get, stop };
}

/** Serves three requests. Gives the output, with its wrapped lines joined, and the calls of each root and path. */
export async function profile(user, command, { paths = ['/u/1', '/u/2', '/u/3'], beforeStop, ...options } = {}) {
  const server = await serve(user, command, options);
  await server.get(...paths);
  await beforeStop?.();
  const { stdout, stderr } = await server.stop();
  const calls = await user.laps().catch(() => ({}));
  // Some servers look their own address up as they start.
  const roots = Object.fromEntries(
    Object.entries(calls).filter(([path]) => !path.includes(' > ') && path !== 'dns.lookup'),
  );
  return { stdout, stderr: stderr.replace(/\s+/g, ' '), calls, roots };
}
