// A finding is called fixed or new only where that was measured, and with the figures of its own unit of work.
import { expect, test } from 'vitest';
import { findingChanges, restoreSurvey, storeSurvey, surveyOf } from '../packages/core/src/changes/index.ts';
import { compareRuns } from '../packages/core/src/compare/index.ts';
import { courseOf, fixText } from '../packages/formats/src/findings/changes.ts';
import { MS } from './support/reports.mjs';
import { assemble } from './support/traces.mjs';

const query = (text) => ({ kind: 2, attributes: { 'db.system': 'postgresql', 'db.statement': text } });

/** A request is a list of spans, each [name, parent's position, start, end, more] in milliseconds. */
const profileOf = (requests) =>
  assemble(
    requests.flatMap((spans, trace) =>
      spans.map(([name, parent, start, end, more], at) => ({
        ...{ trace: trace + 1, id: at + 1, parent: at > 0 ? parent + 1 : undefined, kind: at > 0 ? 0 : 1 },
        ...{ name, start: start * MS, end: end * MS, ...more },
      })),
    ),
  );
const surveyOfRequests = (requests) => surveyOf(profileOf(requests));
const times = (count, request) => Array.from({ length: count }, (_, i) => request(i));

/** As the summary of `run` does it, with the base read back from its file. */
const changesOf = (base, head) => findingChanges(restoreSurvey(JSON.parse(JSON.stringify(storeSurvey(base)))), head);

/** How many are fixed, and how many are new the other way round. */
const verdictOf = (base, head) => [changesOf(base, head).fixed.length, changesOf(head, base).new.length];

test("a GraphQL operation's gain is its own, and not the mean over its route", () => {
  const operation = (name, queries) => [
    ['POST /graphql', 0, 0, 4 * queries + 2],
    [`query ${name}`, 0, 1, 4 * queries + 1],
    ...times(queries, (i) => ['query', 1, 1 + 4 * i, 5 + 4 * i, query(`select a from ${name} where id = ${i}`)]),
  ];
  const [base, head] = [10, 1].map((queries) =>
    surveyOfRequests(times(100, (i) => (i < 10 ? operation('List', queries) : operation('Other', 1)))),
  );
  expect(changesOf(base, head).fixed.map(fixText)).toEqual([
    expect.stringContaining(
      'POST /graphql (query List) went from 42.0 ms to 6.00 ms: a gain of 36.0 ms, where 36.0 ms was predicted.',
    ),
  ]);
});

/** The query takes `queryMs`, and four steps share `restMs`. */
const page = (queryMs, restMs) => [
  ['GET /', 0, 0, queryMs + restMs],
  ['query', 0, 0, queryMs, query('select a from t')],
  ...times(4, (i) => [`step ${i}`, 0, queryMs + (i * restMs) / 4, queryMs + ((i + 1) * restMs) / 4]),
];

test.each([
  ['only just falls under its bar', 9, [0, 0]],
  ['is mended', 2, [1, 1]],
])('a bottleneck that %s', (_, queryMs, expected) => {
  const [base, head] = [12, queryMs].map((ms) => surveyOfRequests(times(20, () => page(ms, ms === 12 ? 12 : 10))));
  expect([base, head].map(({ findings }) => findings.map(({ kind }) => kind))).toEqual([['bottleneck'], []]);
  expect(verdictOf(base, head)).toEqual(expected);
});

test.each([
  ['within', 6, [0, 0]],
  ['beyond', 600, [1, 1]],
])("a finding that goes while its route moves %s the requests' spread", (_, requests, expected) => {
  const [base, head] = [60, 1].map((ms) => surveyOfRequests(times(requests, (i) => page(ms, i % 3 ? 4 : 280))));
  const onlyBottlenecks = (survey) => ({
    ...survey,
    findings: survey.findings.filter(({ kind }) => kind === 'bottleneck'),
  });
  expect(onlyBottlenecks(base).findings).toHaveLength(1);
  expect(verdictOf(onlyBottlenecks(base), onlyBottlenecks(head))).toEqual(expected);
});

test('a loop that was too quick to be told is not new when its calls get slower', () => {
  const loop = (ms) => [
    ['GET /', 0, 0, 6 * ms + 20],
    ...times(6, (i) => ['query', 0, i * ms, (i + 1) * ms, query(`select a from t where id = ${i}`)]),
  ];
  const [base, head] = [0.125, 2].map((ms) => surveyOfRequests(times(20, () => loop(ms))));
  const loopsIn = (findings) => findings.filter(({ kind }) => kind === 'repeated').length;
  expect([base, head].map(({ findings }) => loopsIn(findings))).toEqual([0, 1]);
  expect(loopsIn(changesOf(base, head).new.map(({ finding }) => finding))).toBe(0);
});

test.each([
  [200, 1, 'pass'],
  [401, 0, 'inconclusive'],
])('a route that no longer runs its query, and answers %i', (status, fixes, outcome) => {
  const answer = [['GET /', 0, 0, 1, { attributes: { 'http.response.status_code': status } }]];
  const [base, head] = [page(50, 4), answer].map((request, side) =>
    times(6, (run) => {
      const factor = 1 + run / 8;
      const slower = request.map(([name, parent, from, to, more]) => [name, parent, from * factor, to * factor, more]);
      const profile = profileOf(times(20, () => slower));
      Object.assign(profile.sources[0], { start: 2 * run + side, end: 2 * run + side });
      return { name: 'a run', profile };
    }),
  );
  expect(changesOf(surveyOf(base[0].profile), surveyOf(head[0].profile)).fixed).toHaveLength(fixes);
  const comparison = compareRuns(base, head, { threshold: 0.05, minShare: 0.001 });
  expect([comparison.outcome, comparison.findings.fixed.length]).toEqual([outcome, fixes]);
  expect(comparison.improvements.length > 0).toBe(fixes > 0);
  expect(comparison.warnings.join().includes('answered 120 of 120 requests with a status of 4xx')).toBe(fixes === 0);
});

test('a new finding of a route that always fails has no latency to give', () => {
  const failing = page(50, 4).with(0, ['GET /', 0, 0, 54, { error: true }]);
  const [base, head] = [page(1, 4), failing].map((request) => surveyOfRequests(times(20, () => request)));
  const change = changesOf(base, head).new.find(({ finding }) => finding.kind === 'bottleneck');
  expect(courseOf(change)).toBe('No request of GET / succeeded');
});
