import { describe, expect, test } from 'vitest';
import { freePorts } from '../support/ports.mjs';
import { stacks } from '../support/stacks.mjs';
import { profile, project } from './server.mjs';

/** Its transport sends nothing, and prints the name of each span that Sentry reports. `/flush` waits for those. */
const source = (name, options) => `
  const Sentry = require('${name}');
  const names = ([{ type }, item]) =>
    type === 'transaction' ? [item.transaction, ...item.spans.map((span) => span.description)]
    : type === 'span' ? item.items.map((span) => span.name) : [];
  const transport = () => ({
    send: async ([, items]) => (items.flatMap(names).forEach((name) => console.log('reported', name)), {}),
    flush: async () => true,
  });
  Sentry.init({ dsn: 'http://key@127.0.0.1:9/1', transport, ...${JSON.stringify(options)} });
  const server = require('express')();
  server.get('/u/:id', (request, response) => Sentry.startSpan({ name: 'work' }, () => response.json({})));
  const listener = server.listen(process.env.PORT, '127.0.0.1', () => console.log('listening'));
  process.on('SIGINT', () => Sentry.flush(2000).then(() => process.exit()));`;

const reported = (stdout) => (stdout.match(/^reported .*/gm) ?? []).sort();

async function reportedAlone(user) {
  const [port] = await freePorts(1);
  const alone = user.start('app.cjs', { env: { PORT: String(port) } });
  await alone.printed(/listening/);
  for (const id of [1, 2, 3]) await (await fetch(`http://127.0.0.1:${port}/u/${id}`)).text();
  await new Promise((resolve) => setTimeout(resolve, 200));
  alone.child.kill('SIGINT');
  return reported((await alone.done).stdout);
}

describe.skipIf(!stacks)('Sentry', () => {
  test.each([
    ['10', 'sentry-10', {}, []],
    ['10, under --instrument', 'sentry-10', {}, ['--instrument']],
    ["10, with the SDK's provider", 'sentry-10', { openTelemetryBasicTracerProvider: true }, ['--instrument']],
    ['11, with its OpenTelemetry set-up', '@sentry/node', { enableOpenTelemetrySetup: true }, ['--instrument']],
    ['11, without that', '@sentry/node', {}, ['--instrument']],
  ])('%s gives routes, and reports what it does alone', async (title, name, options, flags) => {
    const user = project({ 'app.cjs': source(name, { tracesSampleRate: 1, ...options }) });
    const { roots, calls, stdout, stderr } = await profile(user, ['node', 'app.cjs'], { flags });
    expect(roots, stderr).toEqual({ 'GET /u/:id': 3 });
    const work = Object.entries(calls).filter(([path]) => path.endsWith(' > work'));
    expect(work.map(([, count]) => count)).toEqual(title.includes('without') ? [] : [3]);
    expect(reported(stdout)).toContain('reported GET /u/:id');
    expect(reported(stdout)).toEqual(await reportedAlone(user));
  });

  test('with no sample rate, the summary names the cure', async () => {
    const user = project({ 'app.cjs': source('sentry-10', {}) });
    expect((await profile(user, ['node', 'app.cjs'])).stderr).toContain('Give Sentry.init a tracesSampleRate');
    // The variable alone gives spans, but Sentry then leaves its instrumentation of Express off.
    const { roots, stderr } = await profile(user, ['node', 'app.cjs'], {
      flags: [],
      env: { SENTRY_TRACES_SAMPLE_RATE: '1' },
    });
    expect(roots).toEqual({ GET: 3 });
    expect(stderr).toContain('Call Sentry.init, with a tracesSampleRate');
  });
});
