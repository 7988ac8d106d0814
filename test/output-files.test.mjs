import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { hostname } from 'node:os';
import { basename, join } from 'node:path';
import { XMLValidator } from 'fast-xml-parser';
import { describe, expect, test } from 'vitest';
import {
  attributeComponent,
  BUILT_IN_COMPONENTS,
  findComponent,
  PLAIN_SITE,
  siteOf,
  WALL,
  WALL_CLOCK,
} from '../packages/core/src/index.ts';
import { profileJson } from '../packages/formats/src/profile/index.ts';
import { rowsIn } from './support/golden.mjs';
import { cli, scratch } from './support/processes.mjs';
import { profileOf } from './support/profiles.mjs';

// The built modules, because the optional writers are loaded with require.
const require = createRequire(import.meta.url);
const { profileFromJson } = require('#formats/profile');
const { atOnce } = require('#host/runtime');
const { resolveSettings } = require('#settings');
const { locateOutput, writeOutputInSteps } = require('#output');

const USUAL = ['metadata.json', 'profile.json', 'wall.flamegraph.json', 'wall.json', 'wall.tree.json', 'wall.txt'];
const EVERYTHING = { plotOutput: true, htmlOutput: true, ctestNotes: true, diffOutput: true };

function write(profile, outputPath, options = {}) {
  const settings = resolveSettings({ outputPath, ...options }, {});
  const steps = writeOutputInSteps(profileFromJson(profileJson(profile)), settings, locateOutput(settings));
  return atOnce(steps).map((path) => basename(path));
}

const textOf = (folder, name) => readFileSync(join(folder, name), 'utf8');
const oneSpan = (ns = 1e6, overrides = {}) => profileOf({ main: [ns] }, overrides);

function withComponents(components, laps = { main: [1] }) {
  const profile = profileOf(laps, { components });
  for (const node of profile.tree.nodes.slice(1)) for (const { id } of components) node.measureToAdd(id).add(2, 2);
  return profile;
}

/** The end of a run, through `merge`. */
function finish(profile, folder, env) {
  const input = join(scratch(), 'profile.json');
  writeFileSync(input, profileJson(profile));
  return cli(['merge', input, '-o', folder], { env });
}

test.each([
  [{}, USUAL],
  [{ fileOutput: false }, []],
  [{ enabled: false }, []],
  [{ maxDepth: 0 }, ['metadata.json', 'profile.json']],
  [{ jsonOutput: false, treeOutput: false, flamegraphOutput: false }, ['metadata.json', 'profile.json', 'wall.txt']],
  [{ ...EVERYTHING, textOutput: false }, ['CTestNotes.txt', 'report.html', 'wall.svg', ...USUAL.slice(0, -1)]],
  [{ outputPrefix: 'before' }, USUAL.map((name) => `before-${name}`)],
])('%j writes its files', (options, names) => {
  const folder = scratch();
  expect(write(oneSpan(), folder, options).sort()).toEqual(names.toSorted());
  expect(readdirSync(folder).sort()).toEqual(names.toSorted());
});

test('a profile with no spans, and an unlisted component, get no exports', () => {
  expect(write(profileOf({}), scratch())).toEqual(['profile.json', 'metadata.json']);
  const names = write(withComponents([{ ...WALL_CLOCK, unlisted: true }, attributeComponent('rows')]), scratch());
  expect(names.filter((name) => name.endsWith('.txt'))).toEqual(['attribute.rows.txt']);
});

test('components never share a file, nor take one of ours, whatever their names', () => {
  const own = (label, valueLabel) => ({ ...attributeComponent(''), id: `${label}:${valueLabel}`, label, valueLabel });
  const keys = [
    'a',
    'A',
    'a.tree',
    'a.diff',
    '../x',
    '..\\x',
    'é',
    'è',
    'x'.repeat(300),
    `${'x'.repeat(300)}y`,
    'a.',
    '\ud83d',
  ];
  const labels = ['profile', 'Metadata', 'CTestNotes', 'WALL', 'nul', '', '.'];
  const components = [
    WALL_CLOCK,
    ...keys.map(attributeComponent),
    ...labels.map((label) => own(label)),
    own('wall', 'tree'),
    own('t', 'in'),
  ];
  const folder = scratch();
  write(withComponents(components), folder, { ctestNotes: true });
  const names = readdirSync(folder);
  expect(new Set(names.map((name) => name.toLowerCase())).size).toBe(3 * components.length + 4);
  expect(names.filter((name) => !/^[\w-][\w.-]{0,79}$/.test(name))).toEqual([]);
  expect(names).toEqual(expect.arrayContaining([...USUAL, 't.in.json']));
});

test('no file tells of the machine, the user, the command line or the environment', () => {
  const [folder, baseline] = [join(scratch(), 'secret-out'), join(scratch(), 'secret-in')];
  write(oneSpan(), baseline);
  const options = { ...EVERYTHING, inputPath: baseline, hide: 'secret', timeFormat: 'secret', dartType: 'secret' };
  const names = write(oneSpan(), folder, options);
  expect(names).toContain('wall.diff.txt');
  const secrets = ['secret', 'otel-timemory-test-', process.cwd(), process.execPath, `"${hostname()}"`];
  expect(names.filter((name) => secrets.some((secret) => textOf(folder, name).includes(secret)))).toEqual([]);
});

test('the plot is well-formed, bounded, and keeps labels as text', () => {
  const many = Object.fromEntries(Array.from({ length: 500 }, (_, i) => [`main > child ${i}`, [i, 2 * i]]));
  const folder = scratch();
  write(profileOf({ ...many, '<script\\>&"\u0000\uffff': [1e6, 3e6] }), folder, { plotOutput: true });
  const svg = textOf(folder, 'wall.svg');
  expect(XMLValidator.validate(svg)).toBe(true);
  expect(svg).toContain('&lt;script&gt;&amp;&quot;\\u0000\ufffd<');
  expect(svg).toContain('The 40 largest of 502 paths');
  expect(svg).toContain('2.00 ms ± 1.41 ms');
  expect(svg.match(/class="error"/g)).toHaveLength(39);
  expect(svg).not.toContain('NaN');
});

describe('threads', () => {
  const threadClock = findComponent(BUILT_IN_COMPONENTS, 'thread_cpu');
  function prefixes(components, collapseThreads) {
    const profile = profileOf({}, { byThread: true, components });
    for (const thread of [0, 1]) {
      const node = profile.tree.child(profile.tree.root, 'a', siteOf(PLAIN_SITE, { thread }));
      for (const { id } of components) node.measureToAdd(id).add(1, 1);
    }
    const folder = scratch();
    write(profile, folder, { collapseThreads });
    expect(JSON.parse(textOf(folder, 'wall.tree.json')).timemory[WALL].graph[0][0].children).toHaveLength(1);
    return components.map(({ label }) => rowsIn(folder, `${label}.json`).map(({ prefix }) => prefix));
  }
  const [apart, merged] = [['|0>>> a', '|1>>> a'], ['>>> a']];

  test.each([
    [undefined, apart, merged],
    [true, merged, merged],
    [false, apart, apart],
  ])('with collapseThreads %s', (collapse, alone, besideThreadClock) => {
    expect(prefixes([WALL_CLOCK], collapse)).toEqual([alone]);
    expect(prefixes([WALL_CLOCK, threadClock], collapse)).toEqual([besideThreadClock, apart]);
  });
});

describe("an earlier run's exports", () => {
  test('go, and no other file', () => {
    const folder = scratch();
    writeFileSync(join(folder, 'cpu.txt'), 'mine');
    write(oneSpan(), folder, { outputPrefix: 'other' });
    write(oneSpan(), folder, { useOutputSuffix: true });
    const others = readdirSync(folder).filter((name) => name !== 'metadata.json');
    write(profileOf({ gone: [1] }), folder);
    write(withComponents([WALL_CLOCK, attributeComponent('rows')]), folder, EVERYTHING);
    write(oneSpan(), folder);
    expect(readdirSync(folder).sort()).toEqual([...others, ...USUAL].sort());
  });

  test('are not whatever a manifest says they are', () => {
    const above = scratch();
    const folder = join(above, 'out');
    write(oneSpan(), above);
    write(oneSpan(), folder, { plotOutput: true });
    writeFileSync(join(folder, 'package.json'), '{}');
    writeFileSync(join(folder, 'wall.svg'), '<svg>my own drawing</svg>');
    symlinkSync(join(above, 'wall.json'), join(folder, 'link.json'));
    mkdirSync(join(folder, 'folder.json'));
    const before = readdirSync(folder);
    const manifest = JSON.parse(textOf(folder, 'metadata.json'));
    const value = ['package.json', 'link.json', 'folder.json', '../wall.json', join(above, 'wall.txt'), '..', '', 7];
    manifest.timemory.metadata.output.json.push({ value });
    writeFileSync(join(folder, 'metadata.json'), JSON.stringify(manifest));
    write(oneSpan(), folder);
    expect(readdirSync(folder)).toEqual(before);
    expect(readdirSync(above)).toEqual(expect.arrayContaining(USUAL));
  });
});

describe('diffOutput', () => {
  const run = (id, laps) => profileOf(laps, { sources: [{ run: id, rank: 0, start: 0, end: 0, threads: 1 }] });

  test('compares every write of a run with the run before it', () => {
    const folder = scratch();
    const change = (id, laps) =>
      write(run(id, laps), folder, { diffOutput: true }).includes('wall.diff.json')
        ? rowsIn(folder, 'wall.diff.json')[0].entry.accum
        : undefined;
    expect([change('first', { a: [5] }), change('first', { a: [10] })]).toEqual([undefined, undefined]);
    expect([change('second', {}), change('second', { a: [11] }), change('second', { a: [13] })]).toEqual([
      undefined,
      1,
      3,
    ]);
    expect(change('third', { a: [20] })).toBe(7);
  });

  test.each([
    ['missing', undefined, /cannot read .*wall.json: no such file/],
    [
      'cut short',
      '{"timemory":{"wall_clock":{"ranks":[',
      /wall.json: the timemory file is damaged: it is not valid JSON/,
    ],
    ['something else', '[]', /wall.json: this is not a timemory file/],
    ['of other paths', '{"timemory":{"wall_clock":{"ranks":[]}}}', /The wall difference is empty/],
  ])('tells of a baseline that is %s, and writes the rest', async (_, text, message) => {
    const [folder, baseline] = [scratch(), scratch()];
    if (text) writeFileSync(join(baseline, 'wall.json'), text);
    const env = { TIMEMORY_DIFF_OUTPUT: 'ON', TIMEMORY_INPUT_PATH: baseline, TIMEMORY_COUT_OUTPUT: 'OFF' };
    const { status, stdout, stderr } = await finish(oneSpan(), folder, env);
    expect([status, stdout]).toEqual([0, '']);
    expect(stderr).toMatch(message);
    expect(readdirSync(folder)).toEqual(expect.arrayContaining(USUAL));
  });
});

test('a folder that cannot be written gives one message, then the measurements and the summary', async () => {
  const file = join(scratch(), 'file');
  writeFileSync(file, '');
  const { stdout, stderr } = await finish(oneSpan(), join(file, 'out'), { TIMEMORY_DART_OUTPUT: 'ON' });
  expect(stderr.match(/cannot write/g)).toHaveLength(1);
  expect(stderr).toMatch(/^main +1 +1 +1.00 ms/m);
  expect(stderr).not.toContain('\u001b');
  expect(stdout).toBe('<DartMeasurement type="numeric/double" name="WALL//main//sec">0.001</DartMeasurement>\n');
});

test('a dartType that selects nothing is told', async () => {
  const { stderr } = await finish(oneSpan(), scratch(), { TIMEMORY_DART_OUTPUT: 'ON', TIMEMORY_DART_TYPE: 'wal' });
  expect(stderr).toContain('dartType is "wal", and must be one of wall');
});
