import {
  type CallProfile,
  createLabeller,
  DEFAULT_MAX_NODES,
  formatQuantity,
  InputError,
  type MergeOptions,
  plural,
  Rewriter,
} from '#core';
import type { SpanSink } from '#core/assembler';
import { rewriteProfile } from '#core/rewriting';
import { naming } from '#host/files';
import { warn } from '#host/messages';
import { readProfileFolder, type WindowSelection } from '#output';
import type { Settings } from '#settings';
import { componentWarning } from '../arrivals/index.ts';
import { inspect, nameOfInput, readInput, STANDARD_INPUT, WHAT_WE_READ } from './input-file.ts';
import { ProfileInputs } from './profile-inputs.ts';
import { Progress } from './progress.ts';
import { TraceSpans } from './trace-spans.ts';

const IGNORED_SPANS: SpanSink = { wanted: { ofServer: new Set(), ofOthers: new Set() }, add() {}, passOver() {} };

/**
 * Reads inputs of any kind into one profile, holding one at a time. The spans of all trace files are assembled
 * together. Warnings go to stderr. Throws an InputError that names the input.
 */
export async function loadInputs(
  paths: readonly string[],
  settings: Settings,
  windows?: WindowSelection,
): Promise<CallProfile> {
  if (paths.indexOf(STANDARD_INPUT) !== paths.lastIndexOf(STANDARD_INPUT)) {
    throw new InputError('standard input can be read only once; give "-" once');
  }
  // All are looked at first, so that a mistyped last name does not wait for the first to be read.
  const inputs = paths.map((path) => ({ path, ...inspect(path) }));
  if (windows && !inputs.some(({ isFolder }) => isFolder)) {
    throw new InputError(
      '--last, --since and --until choose among the windows of an output folder, and no input is one',
    );
  }
  const loader = new Loader(settings);
  try {
    for (const { path, isFolder, size } of inputs) {
      if (isFolder) loader.addFolder(path, windows);
      else await loader.addFile(path, size);
    }
    return await loader.finish();
  } finally {
    loader.close();
  }
}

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
  private readonly progress = new Progress();
  private readonly warned = new Set<string>();
  private readonly emptyInputs: string[] = [];

  constructor(settings: Settings) {
    this.settings = settings;
    this.rewriter = Rewriter.of(settings);
    this.profiles = new ProfileInputs(mergeOptionsOf(settings));
    this.spans = new TraceSpans(settings);
  }

  addFolder(path: string, windows: WindowSelection | undefined): void {
    // Rules come before the cap, so under rules the folder is read with its own.
    const { maxNodes, ...layout } = mergeOptionsOf(this.settings);
    const options = { ...layout, maxNodes: this.rewriter ? undefined : maxNodes, windows };
    const load = (): CallProfile => this.underRules(readProfileFolder(path, options));
    const profile = load();
    naming(path, () => this.profiles.add(path, profile, load));
  }

  async addFile(path: string, size: number | undefined): Promise<void> {
    const { spans, profiles } = this;
    const name = nameOfInput(path);
    const before = spans.count + profiles.count;
    let position = 0;
    const warning = await readInput(path, {
      spans,
      profile: (stored) => {
        const profile = this.underRules(stored);
        profiles.add(name, profile, size === undefined ? keeping(profile) : this.rereading(path, position++));
      },
      progress: (bytes) => {
        const share = (): string => (size ? `${Math.floor((100 * bytes) / size)}%` : formatQuantity(bytes, 'bytes'));
        this.progress.show(() => `${plural(spans.count, 'span')}, ${share()} of ${name}`);
      },
    });
    if (warning) this.warnOnce(warning);
    if (spans.count + profiles.count === before) this.emptyInputs.push(name);
  }

  async finish(): Promise<CallProfile> {
    const { spans, profiles, emptyInputs } = this;
    if (spans.count + profiles.count === 0 && emptyInputs.length > 0) {
      const instead = spans.passedOver > 0 ? `, only ${plural(spans.passedOver, 'record')} of logs or metrics` : '';
      throw new InputError(`${emptyInputs.join(', ')}: there are no spans${instead}. ${WHAT_WE_READ}`);
    }
    for (const name of emptyInputs) this.warnOnce(`${name}: there are no spans in it`);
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

  private rereading(path: string, position: number): () => Promise<CallProfile> {
    return async () => {
      let found: CallProfile | undefined;
      let seen = 0;
      await readInput(path, {
        spans: IGNORED_SPANS,
        profile(profile) {
          if (seen++ === position) found = profile;
        },
      });
      if (!found) throw new InputError(`${path}: it changed while it was being read; try again`);
      return this.underRules(found);
    };
  }

  private underRules(stored: CallProfile): CallProfile {
    const { label } = this.settings;
    if (label !== undefined && createLabeller(label).description !== stored.rules.label) {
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
    warn(message);
  }
}

/** A function of its own, so that no other closure shares the scope that holds the profile. */
function keeping(profile: CallProfile): () => CallProfile {
  return () => profile;
}
