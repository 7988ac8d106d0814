import { existsSync } from 'node:fs';
import { join } from 'node:path';
import {
  type CallProfile,
  DEFAULT_MAX_NODES,
  formatQuantity,
  InputError,
  type MergeOptions,
  plural,
  Rewriter,
} from '#core';
import type { SpanSink } from '#core/assembler';
import { rewriteProfile } from '#core/rewriting';
import { headOf, namesIn, naming } from '#host/files';
import { warn } from '#host/messages';
import { isOutputFolder, readProfileFolder, type WindowSelection } from '#output';
import type { Settings } from '#settings';
import { componentWarning } from '../arrivals/index.ts';
import {
  type Destination,
  inspect,
  nameOfInput,
  type Reading,
  readInput,
  refuseSecondRead,
  WHAT_WE_READ,
} from './input-file.ts';
import { ProfileInputs } from './profile-inputs.ts';
import { Progress } from './progress.ts';
import { lacksLabels, lacksSplit, remadeFromTraces } from './saved-traces.ts';
import { plainFirst, TimemoryFolder } from './timemory-folder.ts';
import { TraceSpans } from './trace-spans.ts';

export { refuseSecondRead };

const MAX_NAMED_FILES = 5;
const IGNORED_SPANS: SpanSink = { wanted: { ofServer: new Set(), ofOthers: new Set() }, add() {}, passOver() {} };

/**
 * Reads inputs of any kind into one profile, holding one at a time. The spans of all trace files are assembled
 * together. Warnings go to `onWarning`, or else to stderr with the progress. Throws an InputError that names the input.
 */
export async function loadInputs(
  paths: readonly string[],
  settings: Settings,
  windows?: WindowSelection,
  onWarning?: (message: string) => void,
): Promise<CallProfile> {
  refuseSecondRead(paths);
  // All are looked at first, so that a mistyped last name does not wait for the first to be read.
  const inputs = paths.map((path) => ({ path, ...inspect(path) }));
  if (windows && !inputs.some(({ path, isFolder }) => isFolder && isOutputFolder(path))) {
    throw new InputError(
      '--last, --since and --until choose among the windows of an output folder, and no input is one',
    );
  }
  const loader = new Loader(settings, onWarning);
  try {
    for (const { path, isFolder, size } of inputs) {
      if (!isFolder) await loader.addFile(path, size);
      else if (isOutputFolder(path)) await loader.addOutputFolder(path, windows);
      else await loader.addFolder(path);
    }
    return await loader.finish();
  } finally {
    loader.close();
  }
}

/** The files that an input stands for, and that a report must not replace. */
export function filesOfInput(path: string): string[] {
  if (!existsSync(path) || !inspect(path).isFolder) return [path];
  const names = isOutputFolder(path) ? ['profile.json'] : namesIn(path);
  return names.map((name) => join(path, name)).filter((file) => !isReport(file));
}

/** Whether a file among a folder's inputs is a report that was written there, by its name or by how our JSON begins. */
export const isReport = (path: string): boolean =>
  /\.(?:html?|md|markdown|csv)$/i.test(path) || /^\{"(?:summary|view|findings|outcome)":/.test(headOf(path, 16) ?? '');

function mergeOptionsOf({ collapseThreads, collapseProcesses, maxNodes }: Settings): MergeOptions {
  return {
    byThread: collapseThreads === undefined ? undefined : !collapseThreads,
    byRank: collapseProcesses === undefined ? undefined : !collapseProcesses,
    maxNodes: maxNodes === DEFAULT_MAX_NODES ? undefined : maxNodes,
  };
}

class Loader {
  private readonly settings: Settings;
  private readonly rewriter: Rewriter | undefined;
  private readonly profiles: ProfileInputs;
  private readonly spans: TraceSpans;
  private readonly progress: Progress;
  private readonly warn: (message: string) => void;
  private readonly warned = new Set<string>();
  private readonly emptyInputs: string[] = [];

  constructor(settings: Settings, onWarning: ((message: string) => void) | undefined) {
    this.progress = new Progress(!onWarning);
    this.warn = onWarning ?? warn;
    this.settings = settings;
    this.rewriter = Rewriter.of(settings);
    this.profiles = new ProfileInputs(mergeOptionsOf(settings));
    this.spans = new TraceSpans(settings);
  }

  async addOutputFolder(path: string, windows: WindowSelection | undefined): Promise<void> {
    // Rules come before the cap, so under rules the folder is read with its own.
    const { maxNodes, ...layout } = mergeOptionsOf(this.settings);
    const options = { ...layout, maxNodes: this.rewriter ? undefined : maxNodes, windows };
    const onWarning = (message: string): void => this.warnOnce(message);
    const loadSpans = (files: readonly string[]) => loadInputs(files, this.settings, undefined, onWarning);
    const load = async (): Promise<CallProfile> => {
      const stored = readProfileFolder(path, options);
      const remade = windows ? undefined : await remadeFromTraces(path, stored, this.settings, loadSpans, onWarning);
      return remade ?? this.underRules(stored);
    };
    const profile = await load();
    naming(path, () => this.profiles.add(path, profile, load));
  }

  async addFile(path: string, size: number | undefined): Promise<void> {
    const before = this.count;
    const { refusal } = await this.read(path, size);
    if (refusal) throw new InputError(refusal.message);
    if (this.count === before) this.emptyInputs.push(nameOfInput(path));
  }

  /** Its files, bar the hidden ones. Those that are no input are passed over, as nobody named them. */
  async addFolder(folder: string): Promise<void> {
    const before = this.count;
    const names = namesIn(folder).filter((name) => !name.startsWith('.'));
    const timemory = new TimemoryFolder();
    const unknown: string[] = [];
    for (const name of names.sort(plainFirst)) {
      const path = join(folder, name);
      // Rotation may have taken it away since the listing.
      if (!existsSync(path) || timemory.covers(name) || isReport(path)) continue;
      const { isFolder, size } = inspect(path);
      if (size === undefined) {
        unknown.push(isFolder ? `${name}/` : name);
        continue;
      }
      const { refusal } = await this.read(path, size, (document, run) => {
        const fault = timemory.add(name, document, run);
        if (fault) this.warnOnce(`${path} is left out: ${fault}`);
      });
      if (refusal?.isUnknown) unknown.push(name);
      else if (refusal) this.warnOnce(refusal.message);
    }
    for (const stored of timemory.profiles()) {
      const profile = this.underRules(stored);
      naming(folder, () => this.profiles.add(folder, profile, keeping(profile)));
    }
    const listed = `${unknown.slice(0, MAX_NAMED_FILES).join(', ')}${unknown.length > MAX_NAMED_FILES ? ', …' : ''}`;
    if (this.count === before) {
      const only = listed && `, only ${listed}`;
      throw new InputError(`${folder} holds no profile.json, and no file with spans${only}. ${WHAT_WE_READ}`);
    }
    // timemory writes tables and plots beside its JSON.
    if (listed && timemory.isEmpty) this.warnOnce(`${folder}: passed over as no trace or profile: ${listed}`);
  }

  async finish(): Promise<CallProfile> {
    const { spans, profiles, emptyInputs } = this;
    const { otherSignals, damagedLines } = spans.counts;
    if (this.count === 0 && emptyInputs.length > 0) {
      const instead = otherSignals > 0 ? `, only ${plural(otherSignals, 'record')} of logs or metrics` : '';
      throw new InputError(`${emptyInputs.join(', ')}: there are no spans${instead}. ${WHAT_WE_READ}`);
    }
    for (const name of emptyInputs) this.warnOnce(`${name}: there are no spans in it`);
    // Only the spans' profile carries the count of damaged lines, so without one they cannot be passed over.
    if (spans.count === 0 && damagedLines > 0) {
      throw new InputError(`${plural(damagedLines, 'line')} of the inputs could not be read. Copy them again`);
    }
    if (spans.count > 0) {
      const warning = componentWarning(this.settings.components);
      if (warning) this.warnOnce(warning);
      const profile = spans.assemble(this.progress);
      if (profiles.count === 0) return profile;
      naming('the trace files', () => profiles.add('the trace files', profile, keeping(profile)));
    }
    return profiles.finish();
  }

  close(): void {
    this.progress.erase();
    this.spans.close();
  }

  private async read(path: string, size: number | undefined, timemory?: Destination['timemory']): Promise<Reading> {
    const { spans, profiles } = this;
    const name = nameOfInput(path);
    let position = 0;
    const profile = (stored: CallProfile): void => {
      const ruled = this.underRules(stored);
      profiles.add(name, ruled, size === undefined ? keeping(ruled) : this.rereading(path, position++));
    };
    const reading = await readInput(path, {
      spans,
      profile,
      timemory,
      progress: (bytes) => {
        const share = (): string => (size ? `${Math.floor((100 * bytes) / size)}%` : formatQuantity(bytes, 'bytes'));
        this.progress.show(() => `${plural(spans.count, 'span')}, ${share()} of ${name}`);
      },
    });
    spans.counts.foreignLines += reading.foreignLines;
    spans.counts.damagedLines += reading.damagedLines;
    for (const warning of reading.warnings) this.warnOnce(warning);
    return reading;
  }

  private get count(): number {
    return this.spans.count + this.profiles.count;
  }

  private rereading(path: string, position: number): () => Promise<CallProfile> {
    return async () => {
      let found: CallProfile | undefined;
      let seen = 0;
      const profile = (candidate: CallProfile): void => {
        if (seen++ === position) found = candidate;
      };

      await readInput(path, { spans: IGNORED_SPANS, profile });
      if (!found) throw new InputError(`${path}: it changed while it was being read; try again`);
      return this.underRules(found);
    };
  }

  private underRules(stored: CallProfile): CallProfile {
    const { settings } = this;
    if (lacksSplit(stored, settings)) {
      this.warnOnce(
        `--by applies to trace files only: a stored profile has no attributes. Record again with "otel-timemory run --by ${settings.by}" or the option by, or give trace files`,
      );
    }
    if (lacksLabels(stored, settings)) {
      this.warnOnce('--label applies to trace files only: a stored profile keeps its labels. --rename can change them');
    }
    if (!this.rewriter) return stored;
    const { profile, caveats } = rewriteProfile(stored, this.rewriter);
    for (const caveat of caveats) this.warnOnce(caveat);
    return profile;
  }

  private warnOnce(message: string): void {
    if (this.warned.has(message)) return;
    this.warned.add(message);
    this.progress.erase();
    this.warn(message);
  }
}

/** A function of its own, so that no other closure shares the scope that holds the profile. */
function keeping(profile: CallProfile): () => CallProfile {
  return () => profile;
}
