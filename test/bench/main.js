// npm run bench [name...]: runs each *.bench.js here, or the named ones, in turn. Exits 1 if a target was missed.
const { spawnSync } = require('node:child_process');
const { readdirSync } = require('node:fs');
const { availableParallelism, cpus } = require('node:os');
const { join } = require('node:path');

const all = readdirSync(__dirname).flatMap((file) => /^(.+)\.bench\.js$/.exec(file)?.[1] ?? []);
const chosen = process.argv.length > 2 ? process.argv.slice(2) : all;
const unknown = chosen.find((name) => !all.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${all.join(', ')}`);
  process.exit(2);
}

const env = { ...process.env };
for (const name of ['NODE_RESOURCE_DETECTORS', 'TRACES_EXPORTER', 'METRICS_EXPORTER', 'LOGS_EXPORTER']) {
  env[`OTEL_${name}`] = 'none';
}
console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0].model}`);
for (const name of chosen) {
  console.log(`\n# ${name}`);
  const { status } = spawnSync(process.execPath, [join(__dirname, `${name}.bench.js`)], { stdio: 'inherit', env });
  if (status !== 0) process.exitCode = 1;
}
