// The little that is kept of a run, so that the next one in its folder can say what has changed.
import type { FindingKind } from '../findings/rules/index.ts';
import { Stored } from '../stored.ts';
import { type RouteState, routeNameOf, type Sighting, type Survey } from './survey.ts';

/** As many faint ones are kept. */
const MAX_FINDINGS = 100;
/** Beside those of the findings. The busiest are kept. */
const MAX_ROUTES = 200;

function sightingOf({ id, kind, title, root, unit, path, detail, count, gain, reason, holder }: Sighting): Sighting {
  // Only the ends of a path are ever said.
  const ends = path.toSpliced(1, path.length - 2);
  return {
    id,
    kind,
    title,
    root,
    unit,
    path: ends,
    detail,
    count,
    gain,
    reason,
    holder: holder && { root: holder.root },
  };
}

export function storeSurvey(survey: Survey<Sighting>): object {
  const [findings, faint] = [survey.findings, survey.faint()].map((all) => all.slice(0, MAX_FINDINGS).map(sightingOf));
  const named = new Set(findings.flatMap((finding) => [routeNameOf(finding), finding.holder?.root[0]]));
  const routes = [...survey.routes]
    .sort(([, a], [, b]) => b.requests - a.requests)
    .filter(([name], i) => i < MAX_ROUTES || named.has(name));
  return { findings, faint, routes: routes.map(([name, state]) => ({ name, ...state })) };
}

/** Throws an InputError for damage. */
export function restoreSurvey(json: unknown): Survey<Sighting> {
  const stored = new Stored(json, 'survey');
  const labelsOf = (list: Stored): string[] => [list.at(0).text(), ...list.list((label) => label.text()).slice(1)];
  const restoreSighting = (finding: Stored): Sighting => ({
    id: finding.at('id').text(),
    kind: finding.at('kind').text() as FindingKind,
    title: finding.at('title').text(),
    root: labelsOf(finding.at('root')),
    unit: finding.optional('unit')?.text(),
    path: labelsOf(finding.at('path')),
    detail: finding.optional('detail')?.text(),
    count: finding.optional('count')?.amount(),
    gain: finding.optional('gain')?.amount(),
    reason: finding.optional('reason')?.text(),
    holder: finding.optional('holder') && { root: labelsOf(finding.at('holder').at('root')) },
  });
  const findings = stored.at('findings').list(restoreSighting);
  const faint = stored.optional('faint')?.list(restoreSighting) ?? [];
  const routes = stored.at('routes').list((route): [string, RouteState] => [
    route.at('name').text(),
    {
      latency: route.optional('latency')?.number(),
      error: route.optional('error')?.amount(),
      requests: route.at('requests').whole(),
      failures: route.at('failures').whole(),
      refusals: route.optional('refusals')?.whole() ?? 0,
    },
  ]);
  return { findings, routes: new Map(routes), faint: () => faint };
}
