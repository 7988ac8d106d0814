import { basename } from 'node:path';
import { type CallProfile, type ComponentInfo, messageOf, withLayout } from '#core';
import { ctestNotes } from '#formats/cdash';
import { flamegraphJson, type Graph, graphOf, rowsJson, textTablePieces, treeJson } from '#formats/timemory';
import type { Settings } from '#settings';
import { acceptedIds } from '../accepted/index.ts';
import { type OutputLocation, pathOf } from '../location/index.ts';
import { type Difference, differenceFromBaseline } from './baseline.ts';
import { Manifest } from './manifest.ts';
import { type LastSummary, type OutputFile, runsDigestOf } from './metadata.ts';
import { fileStems } from './names.ts';

/** One component, ready to export. */
export interface Export {
  readonly stem: string;
  readonly graph: Graph;
  readonly difference: Difference | undefined;
}

export const hasRows = ({ graph }: Export): boolean => graph.ranks.some(({ rows }) => rows.length > 0);

/** The exports of one write. It reads the folder, and changes nothing. */
export class Plan {
  /** Set at the end of a run. */
  lastSummary: LastSummary | undefined;
  readonly profile: CallProfile;
  readonly settings: Settings;
  readonly location: OutputLocation;
  private readonly ranked: CallProfile;
  private readonly threadsApart: boolean;
  private merged: CallProfile | undefined;

  constructor(profile: CallProfile, settings: Settings, location: OutputLocation) {
    this.profile = profile;
    this.settings = settings;
    this.location = location;
    this.ranked = withLayout(profile, { byRank: !settings.collapseProcesses });
    // A per-thread component makes the recorder keep threads apart, which the user did not ask of the other components.
    this.threadsApart = !(settings.collapseThreads ?? profile.components.some(({ perThread }) => perThread));
  }

  /** A file of accepted findings that cannot be read must not cost the run its results. */
  get accepted(): { ids?: ReadonlySet<string>; faults: string[] } {
    try {
      return { ids: acceptedIds(this.settings), faults: [] };
    } catch (error) {
      return { faults: [`No finding counts as accepted: ${messageOf(error)}`] };
    }
  }

  /** The profile with its threads and ranks as the settings want them shown. */
  get shown(): CallProfile {
    return this.laidOut(this.threadsApart);
  }

  /** Each is made when its turn comes, so that only one need be in memory. */
  *exports(): Generator<Export> {
    const { profile, settings, location } = this;
    const earlier = settings.diffOutput ? new Manifest(location) : undefined;
    const ownFiles = earlier?.runs === runsDigestOf(profile) ? earlier.paths : undefined;
    const listed = profile.components.filter(({ unlisted }) => !unlisted);
    const stems = fileStems(listed);
    for (const info of listed) {
      const graph = this.graphOf(info, this.threadsApart || !!info.perThread);
      const stem = stems.get(info.id) as string;
      yield { stem, graph, difference: earlier && differenceFromBaseline(graph, stem, settings, location, ownFiles) };
    }
  }

  /** All but profile.json and metadata.json. */
  *files(exports: Iterable<Export>): Generator<OutputFile> {
    const { settings, location } = this;
    const textNames: string[] = [];
    for (const item of exports) {
      const files = hasRows(item) ? this.filesOf(item) : [];
      textNames.push(...files.map(({ path }) => basename(path)).filter((name) => name.endsWith('.txt')));
      yield* files;
      // Even of a component with no rows yet, since its earlier files are about to go.
      if (item.difference?.copy) yield item.difference.copy;
    }
    if (settings.htmlOutput) {
      const { htmlReport }: typeof import('#formats/html') = require('#formats/html');
      const content = (): string[] => [
        htmlReport(this.shown, { traceUrl: settings.traceUrl, accepted: this.accepted.ids }),
      ];
      yield { key: 'report', path: pathOf(location, 'report', '.html'), content };
    }
    if (settings.ctestNotes) {
      yield { key: 'CTestNotes', path: pathOf(location, 'CTestNotes', '.txt'), content: () => [ctestNotes(textNames)] };
    }
  }

  private laidOut(byThread: boolean): CallProfile {
    if (byThread) return this.ranked;
    this.merged ??= withLayout(this.ranked, { byThread });
    return this.merged;
  }

  private graphOf(component: ComponentInfo, byThread: boolean): Graph {
    return graphOf(this.laidOut(byThread), component, this.settings);
  }

  private filesOf({ stem, graph, difference }: Export): OutputFile[] {
    const { settings, location } = this;
    const { kind, unit } = graph.component;
    const changes = difference?.graph;
    const files: OutputFile[] = [];
    const add = (wanted: boolean, extension: string, content: OutputFile['content']): void => {
      if (wanted) files.push({ key: stem, path: pathOf(location, stem, extension), content });
    };
    add(settings.jsonOutput, '.json', () => rowsJson(graph, settings));
    add(settings.treeOutput, '.tree.json', () =>
      treeJson(graph.byThread ? this.graphOf(graph.component, false) : graph, settings),
    );
    add(settings.textOutput, '.txt', () => textTablePieces(graph, settings));
    add(settings.flamegraphOutput && unit === 'ns' && kind !== 'value', '.flamegraph.json', () =>
      flamegraphJson(graph),
    );
    add(settings.plotOutput, '.svg', () => {
      const { barChart }: typeof import('#formats/plot') = require('#formats/plot');
      return [barChart(graph)];
    });
    if (changes) {
      add(settings.jsonOutput, '.diff.json', () => rowsJson(changes, settings));
      add(settings.textOutput, '.diff.txt', () => textTablePieces(changes, settings, difference.name));
    }
    return files;
  }
}
