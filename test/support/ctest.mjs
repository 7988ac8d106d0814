import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { XMLParser } from 'fast-xml-parser';
import { expect } from 'vitest';
import { start } from './processes.mjs';

/** Configures a CMake project and runs `ctest -T Test`, submitting nothing. Gives what Test.xml has for each test. */
export async function runCTest(source, build, { definitions = [], args = [], env } = {}) {
  const configured = await start('cmake', ['-S', source, '-B', build, ...definitions]).done;
  expect(configured.status, configured.stderr).toBe(0);
  const result = await start('ctest', ['-T', 'Test', '--no-compress-output', '--output-on-failure', ...args], {
    cwd: build,
    env,
  }).done;
  const [tag] = readFileSync(join(build, 'Testing/TAG'), 'utf8').split('\n');
  const parser = new XMLParser({
    ignoreAttributes: false,
    attributeNamePrefix: '',
    parseTagValue: false,
    processEntities: { maxTotalExpansions: Number.POSITIVE_INFINITY },
    isArray: (name) => name === 'Test' || name === 'NamedMeasurement',
  });
  const { Site } = parser.parse(readFileSync(join(build, 'Testing', tag, 'Test.xml'), 'utf8'));
  const tests = Site.Testing.Test.map(({ Name, Status, Results }) => [
    Name,
    { status: Status, measurements: Results.NamedMeasurement, output: Results.Measurement.Value },
  ]);
  return { ...result, tests: Object.fromEntries(tests) };
}
