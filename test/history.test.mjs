import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { profileJson } from '../packages/formats/src/profile/index.ts';
import { launchChromium } from './support/browser.mjs';
import { program } from './support/outside.mjs';
import { cli, scratch } from './support/processes.mjs';
import { profileOf } from './support/profiles.mjs';
import { HOSTILE_NAMES } from './support/reports.mjs';
import { otlp } from './support/traces.mjs';

const LABEL = HOSTILE_NAMES[0].replaceAll('>', '\\>');
const hashOf = (run) => run.toString(16).padStart(2, '0').repeat(20);

/** A folder of 30 output folders. From the 21st on, the query takes 3 ms in place of 2. */
function kept() {
  const folder = scratch();
  for (let run = 0; run < 30; run++) {
    const ns = (run < 20 ? 2e6 : 3e6) * (1 + 0.002 * (run % 5));
    const profile = profileOf({ '=GET': [[ns + 1e6, 1e6]], [`=GET > ${LABEL}`]: [ns] });
    Object.assign(profile.sources[0], {
      start: Date.UTC(2026, 0, 1 + run),
      end: Date.UTC(2026, 0, 2 + run),
      revision: hashOf(run),
    });
    mkdirSync(join(folder, hashOf(99 - run)));
    writeFileSync(join(folder, hashOf(99 - run), 'profile.json'), profileJson(profile));
  }
  return folder;
}

test('names the revision, leaves out what it cannot use, and fails only for a recent slowdown', async () => {
  const folder = kept();
  writeFileSync(join(folder, 'notes.txt'), 'hello');
  writeFileSync(join(folder, 'traces.json'), JSON.stringify(otlp([{ id: 1, name: 'a', start: 0, end: 9 }])));
  const [json, text] = await Promise.all([
    cli(['history', folder, '-f', 'json', '--fail-within', '9']),
    cli(['history', folder, '--fail-within', '10']),
  ]);
  expect([json.status, text.status]).toEqual([0, 1]);
  const { changes, leftOut, points } = JSON.parse(json.stdout);
  expect(changes).toMatchObject([
    {
      path: `=GET > ${LABEL}`,
      kind: 'self',
      revision: hashOf(20),
      previousRevision: hashOf(19),
      before: expect.closeTo(2e6, -5),
      after: expect.closeTo(3e6, -5),
    },
    { path: '=GET', kind: 'total', revision: hashOf(20) },
  ]);
  expect(points).toHaveLength(30);
  expect(leftOut.map(({ reason }) => reason)).toEqual([
    expect.stringMatching(/notes.txt: it is neither/),
    expect.stringMatching(/traces.json has the self-time rule/),
  ]);
  expect(text.stdout).toContain('At 1414141414 (21 of 30, 2026-01-21), after 1313131313');
  expect(text.stdout).toMatch(/rose from 2.01 ms to 3.01 ms: \+50%.*\n +▁{20}█{10}\n/);
  expect(text.stderr).toContain('fail: 2 slowdowns in the last 10 points');
});

test('trace files are runs, in the order of their names, with the revisions of their resources', async () => {
  const folder = scratch();
  for (let run = 1; run <= 12; run++) {
    const document = otlp([{ trace: run, id: 1, name: 'a', start: 0, end: run < 10 ? 1e6 : 2e6 }]);
    document.resourceSpans[0].resource.attributes.push({ key: 'service.version', value: { stringValue: `1.${run}` } });
    writeFileSync(join(folder, `run-${run}.json`), JSON.stringify(document));
  }
  const { stdout } = await cli(['history', folder, '--order', 'given', '-f', 'json']);
  expect(JSON.parse(stdout).changes).toMatchObject([
    { path: 'a', kind: 'self', revision: '1.10', before: 1e6, after: 2e6 },
  ]);
});

test('a report is written again into the folder of the runs, and never over a run', async () => {
  const folder = kept();
  for (const name of ['history.html', 'history.json', 'history.html', 'history.json']) {
    const { status, stderr } = await cli(['history', folder, '-o', join(folder, name)]);
    expect([status, stderr.includes('history.')]).toEqual([0, false]);
  }
  writeFileSync(join(folder, 'run.json'), profileJson(profileOf({ a: [1] })));
  expect(await cli(['history', folder, '-o', join(folder, 'run.json')])).toMatchObject({ status: 2 });
});

test('exits 2 if no run can be used', async () => {
  const results = await Promise.all(
    [[scratch()], ['no-such-a', 'no-such-b']].map((inputs) => cli(['history', ...inputs])),
  );
  expect(results).toMatchObject([
    { status: 2, stderr: expect.stringContaining('is empty') },
    { status: 2, stderr: expect.stringContaining('no input is a run that can be used. cannot read no-such-a') },
  ]);
});

describe('a label stays text', () => {
  test('in CSV and Markdown', async () => {
    const folder = kept();
    const [csv, markdown] = await Promise.all(
      ['csv', 'markdown'].map((format) => cli(['history', folder, '-f', format])),
    );
    const lines = csv.stdout.trimEnd().split('\n');
    expect(lines).toHaveLength(61);
    expect(lines[21]).toBe(
      `"'=GET",20,"${hashOf(20)}","2026-01-21T00:00:00.000Z","${join(folder, hashOf(79))}",1,1000000,4000000,1,"ns"`,
    );
    expect(markdown.stdout).toContain('\\<img');
  });

  test.skipIf(!program('chromium'))('in the page, which has a chart for each path', async () => {
    const file = join(scratch(), 'history.html');
    await cli(['history', kept(), '-o', file]);
    expect(readFileSync(file, 'utf8')).not.toMatch(/<script|<img/);
    const browser = await launchChromium(program('chromium'));
    try {
      const page = await browser.newPage();
      await page.goto(pathToFileURL(file).href);
      expect(await page.locator('section h3').allTextContents()).toEqual([`=GET > ${LABEL}`, '=GET']);
      expect([await page.locator('.series').count(), await page.locator('.rose').count()]).toEqual([3, 2]);
      expect(await page.locator('.step').allTextContents()).toEqual(['1414141414', '1414141414']);
    } finally {
      await browser.close();
    }
  });
});
