import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { node, ROOT, scratch, start } from './support/processes.mjs';
import { byPath } from './support/profiles.mjs';
import { timemory } from './support/tracing.mjs';

async function sh(line, cwd) {
  const result = await start('sh', ['-c', line], { cwd }).done;
  expect(result.status, `${line}\n${result.stdout}${result.stderr}`).toBe(0);
  return result;
}

/** An empty application, beside a folder `otel-timemory` that holds the packed package. */
async function emptyApp(files) {
  const top = scratch();
  for (const folder of ['app/old', 'app/new', 'otel-timemory']) mkdirSync(join(top, folder), { recursive: true });
  for (const [name, text] of Object.entries({ 'package.json': '{}', ...files }))
    writeFileSync(join(top, 'app', name), text);
  await sh(`npm pack --ignore-scripts --pack-destination '${top}/otel-timemory'`, ROOT);
  return join(top, 'app');
}

// These download from the registry, and take minutes.
describe.skipIf(!process.env.TEST_INSTALL)('installed into an empty application', { timeout: 900_000 }, () => {
  const USE = `const provider = new BasicTracerProvider({ spanProcessors: [new TimemorySpanProcessor({ outputPath: process.argv[2] })] });
    provider.getTracer('app').startSpan('work').end();`;

  test.each([
    ['the tarball', '../otel-timemory/otel-timemory-*.tgz'],
    ['a git URL', `git+file://${ROOT}`],
  ])('from %s, it writes a profile through import and require', async (_, source) => {
    const folder = await emptyApp({
      'main.cjs': `const { BasicTracerProvider } = require('@opentelemetry/sdk-trace-base'); const { TimemorySpanProcessor } = require('otel-timemory'); ${USE}`,
      'main.mjs': `import { BasicTracerProvider } from '@opentelemetry/sdk-trace-base'; import { TimemorySpanProcessor } from 'otel-timemory'; ${USE}`,
    });
    await sh(`npm install ${source} @opentelemetry/api@1.9 @opentelemetry/sdk-trace-base@2`, folder);
    for (const kind of ['cjs', 'mjs']) {
      await node([`main.${kind}`, kind], { cwd: folder });
      expect(byPath(await timemory.readProfile(join(folder, kind)))).toEqual({ work: 1 });
    }
    expect((await sh('npx otel-timemory report cjs mjs', folder)).stdout).toMatch(/^work at main\.[cm]js:2 +2 /m);
  });

  test("the README's commands work", async () => {
    const bench = "require('otel-timemory/regions').region('work', () => {});";
    const folder = await emptyApp({
      'old/bench.js': bench,
      'new/bench.js': bench,
      'server.js': `const server = require('express')().get('/users/:id', (_request, response) => response.end())
        .listen(0, '127.0.0.1', () => console.log('port', server.address().port));`,
    });
    await sh('npm install express@5', folder);
    const lines = [...readFileSync(join(ROOT, 'README.md'), 'utf8').matchAll(/^```sh\n(.*?)\n```/gms)].flatMap(
      ([, block]) => block.split('\n'),
    );
    expect(lines.length).toBeGreaterThan(4);
    for (const line of lines) {
      // Two runs of equal programs differ by chance once in twenty, and this is no test of that.
      if (!line.endsWith('server.js')) {
        await sh(line.includes(' compare ') ? `${line} || test $? = 1` : line, folder);
        continue;
      }
      const server = start('sh', ['-c', line], { cwd: folder, detached: true });
      onTestFinished(
        () => server.child.exitCode ?? server.child.signalCode ?? process.kill(-server.child.pid, 'SIGKILL'),
      );
      await fetch(`http://127.0.0.1:${(await server.printed(/port (\d+)/))[1]}/users/7`);
      // A terminal sends Ctrl-C to the whole group.
      process.kill(-server.child.pid, 'SIGINT');
      expect((await server.done).stderr).toMatch(/^GET \/users\/:id +1 /m);
    }
    expect(readFileSync(join(folder, 'report.html'), 'utf8')).toContain('/users/:id');
  });
});
