// node record.cjs BUILT_RELEASE FOLDER: keeps a profile made by that release, and the figures that it reads from it.
const { execFileSync } = require('node:child_process');
const { mkdirSync, mkdtempSync, readFileSync, writeFileSync } = require('node:fs');
const { tmpdir } = require('node:os');
const { join, resolve } = require('node:path');

const [release, folder] = process.argv.slice(2).map((path) => resolve(path));
const load = require('node:module').createRequire(join(release, 'package.json'));
const cli = (...args) => execFileSync('node', [join(release, 'dist/cli/src/main.js'), ...args], { stdio: 'pipe' });
const { readProfile, TimemorySpanProcessor } = load('otel-timemory');
const hasDetails = cli('--help').includes('explain');
const components = ['wall_clock', 'cpu_util', 'heap_used', 'attribute:db.rows'];
const outputPath = mkdtempSync(join(tmpdir(), 'release-'));
const processor = new TimemorySpanProcessor({ outputPath, autoOutput: false, components, ...(hasDetails && { by: 'tenant', cpu: true }) });
new (load('@opentelemetry/sdk-trace-node').NodeTracerProvider)({ spanProcessors: [processor] }).register();
const tracer = load('@opentelemetry/api').trace.getTracer('shop');
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const span = (name, options, body) => tracer.startActiveSpan(name, options, (open) => Promise.resolve(body(open)).then(() => open.end()));
const spin = (ms) => { for (const end = Date.now() + ms; Date.now() < end; ); };

async function main() {
  tracer.startSpan('never ends');
  for (let i = 0; i < 12; i++) {
    await span('GET /health', { kind: 1 }, () => pause(i % 5));
    await span('GET /orders', { kind: 1, attributes: { tenant: i % 3 ? 'acme' : 'globex' } }, async (root) => {
      const attributes = { 'db.system.name': 'postgresql', 'db.query.text': `select * from items where id = ${i}`, 'db.rows': i };
      for (let n = 0; n <= i % 4; n++) await span('query', { kind: 2, attributes }, () => pause(2));
      await span('render', {}, () => spin(i === 5 ? 60 : 3));
      span('POST', { kind: 2, attributes: { 'url.full': `http://audit/events/${i}`, 'server.address': 'audit' } }, () => pause(9));
      if (i === 7) root.setAttribute('error.type', 'Timeout').setStatus({ code: 2 });
    });
  }
  await pause(20);
  await processor.forceFlush();
  mkdirSync(folder, { recursive: true });
  const path = join(folder, 'profile.json');
  writeFileSync(path, readFileSync(join(outputPath, 'profile.json')));
  const profile = await readProfile(path);
  const views = ['tree', 'flat', ...(hasDetails ? ['critical', 'tail', 'functions', 'trace'] : [])];
  const figures = {
    nodes: Object.fromEntries(components.map((id) => [id, [...profile.nodes(id)]])),
    reports: Object.fromEntries(views.map((view) => [view, JSON.parse(cli('report', path, '--view', view, '-f', 'json'))])),
  };
  writeFileSync(join(folder, 'figures.json'), `${JSON.stringify(figures)}\n`);
  process.exit();
}

main();
