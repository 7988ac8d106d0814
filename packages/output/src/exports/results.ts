// All that a run writes and prints beside profile.json.
import { type CallProfile, notesOf, quietly } from '#core';
import { restoreSurvey, storeSurvey, surveyOf } from '#core/changes';
import type { SummaryOptions } from '#formats/summary';
import { attempt, warn } from '#host/messages';
import { atOnce } from '#host/runtime';
import type { Settings } from '#settings';
import type { OutputLocation } from '../location/index.ts';
import { Manifest } from './manifest.ts';
import { runsDigestOf, type WrittenFile } from './metadata.ts';
import { type Export, hasRows, Plan } from './plan.ts';
import { printMeasurements, printSummary, printTables, type Remarks } from './printing.ts';
import { writeExportsInSteps } from './write.ts';

export { Plan, writeExportsInSteps };

type Surveys = Pick<SummaryOptions, 'survey' | 'earlier'>;

/** The findings of this run, which the plan then stores, and those of the run before. */
function surveysOf(plan: Plan): Surveys {
  const { profile, shown, location } = plan;
  const survey = surveyOf(shown);
  const runs = runsDigestOf(profile);
  const { lastSummary } = new Manifest(location);
  if (survey.routes.size > 0) plan.lastSummary = { runs, survey: storeSurvey(survey) };
  // Anyone may have edited the file.
  const earlier =
    lastSummary && lastSummary.runs !== runs ? quietly(() => restoreSurvey(lastSummary.survey)) : undefined;
  return { survey, earlier };
}

/** Writes the exports if there is a profile.json, and prints in any case. Returns whether they were written. */
export function exportAndPrint(
  profile: CallProfile,
  settings: Settings,
  location: OutputLocation,
  profilePath: string | undefined,
  remarks: Remarks,
): boolean {
  const plan = new Plan(profile, settings, location);
  const kept = settings.dartOutput || settings.coutOutput || settings.diffOutput ? [...plan.exports()] : undefined;
  const surveys = profilePath && settings.coutOutput === undefined ? attempt(() => surveysOf(plan)) : undefined;
  const files = profilePath ? attempt(() => atOnce(writeExportsInSteps(plan, profilePath, kept))) : undefined;
  const written = files ?? (profilePath ? [{ key: 'profile', path: profilePath }] : []);
  attempt(() => print(plan, kept ?? [], written, { ...remarks, ...surveys }));
  return files !== undefined;
}

function print(plan: Plan, kept: readonly Export[], files: readonly WrittenFile[], remarks: Remarks & Surveys): void {
  const { notes = [], advice = [] } = remarks;
  const { profile, settings, location } = plan;
  const exports = kept.filter(hasRows);
  const told = [...notes, ...exports.flatMap(({ difference }) => difference?.problem ?? [])];
  // CTest takes very long over measurements that follow much other text.
  if (settings.dartOutput) told.push(...printMeasurements(exports, files, settings));
  if (settings.coutOutput === undefined) {
    const paths = files.map(({ path }) => path);
    const { ids: accepted, faults } = plan.accepted;
    printSummary(plan.shown, { ...remarks, accepted, notes: [...told, ...faults] }, location, paths);
  } else {
    if (settings.coutOutput) printTables(exports, files, settings);
    for (const note of [...(settings.coutOutput ? [...advice, ...notesOf(profile)] : []), ...told]) warn(note);
  }
}
