import { basename } from 'node:path';
import { type CallProfile, withLayout } from '#core';
import { ctestNotes } from '#formats/cdash';
import { profileJson } from '#formats/profile';
import { flamegraphJson, type Graph, graphOf, rowsJson, textTable, treeJson } from '#formats/timemory';
import type { Settings } from '#settings';
import { type OutputLocation, pathOf } from '../location/index.ts';
import { type Difference, differenceFromBaseline } from './baseline.ts';
import { type Manifest, metadataJson, metadataPath, type OutputFile, readManifest, runsDigestOf } from './metadata.ts';
import { fileStems } from './names.ts';

/** One component that has something to export. */
interface Export {
  readonly stem: string;
  readonly graph: Graph;
  readonly difference: Difference | undefined;
}

/** All that one write consists of. Making it reads the folder, and changes nothing. */
export interface Plan {
  /** The profile with its threads and ranks as the settings want them shown. */
  readonly shown: CallProfile;
  readonly exports: readonly Export[];
  readonly files: readonly OutputFile[];
  readonly earlier: Manifest | undefined;
}

function componentFiles(
  { stem, graph, difference }: Export,
  withThreadsMerged: () => Graph,
  settings: Settings,
  location: OutputLocation,
): OutputFile[] {
  const { kind, unit } = graph.component;
  const changes = difference?.graph;
  const files: OutputFile[] = [];
  const add = (wanted: boolean, extension: string, content: () => string): void => {
    if (wanted) files.push({ key: stem, path: pathOf(location, stem, extension), content });
  };
  add(settings.jsonOutput, '.json', () => rowsJson(graph, settings));
  add(settings.treeOutput, '.tree.json', () => treeJson(withThreadsMerged(), settings));
  add(settings.textOutput, '.txt', () => textTable(graph, settings));
  add(settings.flamegraphOutput && unit === 'ns' && kind !== 'value', '.flamegraph.json', () => flamegraphJson(graph));
  add(settings.plotOutput, '.svg', () => {
    const { barChart }: typeof import('#formats/plot') = require('#formats/plot');
    return barChart(graph);
  });
  if (changes) {
    add(settings.jsonOutput, '.diff.json', () => rowsJson(changes, settings));
    add(settings.textOutput, '.diff.txt', () => textTable(changes, settings, difference.name));
  }
  return files;
}

export function planOutput(profile: CallProfile, settings: Settings, location: OutputLocation): Plan {
  const ranked = withLayout(profile, { byRank: !settings.collapseProcesses });
  let merged: CallProfile | undefined;
  const laidOut = (byThread: boolean): CallProfile => {
    if (byThread) return ranked;
    merged ??= withLayout(ranked, { byThread });
    return merged;
  };
  // A per-thread component makes the recorder keep threads apart, which the user did not ask of the other components.
  const threadsApart = !(settings.collapseThreads ?? profile.components.some(({ perThread }) => perThread));
  const earlier = readManifest(location);
  const ownFiles = earlier?.runs === runsDigestOf(profile) ? earlier.paths : undefined;

  const listed = profile.components.filter(({ unlisted }) => !unlisted);
  const stems = fileStems(listed);
  const all = listed.map((info): Export => {
    const graph = graphOf(laidOut(threadsApart || !!info.perThread), info, settings);
    const stem = stems.get(info.id) as string;
    const difference = settings.diffOutput
      ? differenceFromBaseline(graph, stem, settings, location, ownFiles)
      : undefined;
    return { stem, graph, difference };
  });
  const exports = all.filter(({ graph }) => graph.ranks.some(({ rows }) => rows.length > 0));
  const plan = { shown: laidOut(threadsApart), exports, files: [], earlier };
  if (!settings.fileOutput) return plan;

  const files: OutputFile[] = [];
  const add = (key: string, extension: string, content: () => string): void => {
    files.push({ key, path: pathOf(location, key, extension), content });
  };
  add('profile', '.json', () => profileJson(profile));
  for (const item of exports) {
    const { graph } = item;
    const withThreadsMerged = (): Graph =>
      graph.byThread ? graphOf(laidOut(false), graph.component, settings) : graph;
    files.push(...componentFiles(item, withThreadsMerged, settings, location));
  }
  // Even of a component with no rows yet, since its earlier files are about to go.
  files.push(...all.flatMap(({ difference }) => difference?.copy ?? []));
  if (settings.htmlOutput) {
    add('report', '.html', () => {
      const { htmlReport }: typeof import('#formats/html') = require('#formats/html');
      return htmlReport(plan.shown, { traceUrl: settings.traceUrl });
    });
  }
  if (settings.ctestNotes) {
    const names = files.map(({ path }) => basename(path)).filter((name) => name.endsWith('.txt'));
    add('CTestNotes', '.txt', () => ctestNotes(names));
  }
  const content = (): string => metadataJson(profile, settings, files);
  return { ...plan, files: [...files, { key: 'metadata', path: metadataPath(location), content }] };
}
