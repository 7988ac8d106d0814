import { type CallProfile, InputError, WALL } from '#core';
import { profileFromTimemory, profileFromTimemoryFiles } from '#formats/timemory-reader';

interface ComponentFile {
  readonly document: unknown;
  readonly run: string;
  readonly components: readonly string[];
}

/** Marks a file that repeats another in a second layout, or is its difference from an earlier run. */
const VARIANT = /\.(tree|diff|flamegraph)(?=[.-])/;

/** An order in which a file comes before those that may repeat it. */
export const plainFirst = (a: string, b: string): number => Number(VARIANT.test(a)) - Number(VARIANT.test(b));

/** timemory writes a file for each component. This puts those of one run together again, so that its laps count once. */
export class TimemoryFolder {
  /** By what the names have besides the component: the prefix and the suffix of their run. */
  private readonly runs = new Map<string, ComponentFile[]>();
  private readonly names = new Set<string>();

  get isEmpty(): boolean {
    return this.runs.size === 0;
  }

  /** Whether a file has nothing that one which was added lacks. */
  covers(name: string): boolean {
    return this.names.has(name.replace(VARIANT, ''));
  }

  /** Returns why the file is left out, if it is: one component that cannot be read does not cost the others. */
  add(name: string, document: unknown, run: string): string | undefined {
    if (/(metadata|functions)(-\d+)?\.json/.test(name)) return undefined;
    this.names.add(name);
    try {
      const { components } = profileFromTimemory(document, run);
      const file = { document, run, components: components.map(({ id }) => id) };
      const [, stem = '', suffix = ''] = /^(.*?)(-\d+)?(?:\.tree)?(?:\.json.*)?$/s.exec(name) ?? [];
      const { label } = components[0];
      let key = `${stem.endsWith(label) ? stem.slice(0, -label.length) : ''}/${suffix}`;
      // The same component again can only be from another run.
      if (this.runs.get(key)?.some((other) => other.components.some((id) => file.components.includes(id)))) key = name;
      const files = this.runs.get(key) ?? [];
      this.runs.set(key, file.components.includes(WALL) ? [file, ...files] : [...files, file]);
      return undefined;
    } catch (error) {
      if (error instanceof InputError) return error.message;
      throw error;
    }
  }

  /** Each run is named as its wall time's file is alone, so that giving that file too adds nothing. */
  *profiles(): Generator<CallProfile> {
    for (const files of this.runs.values()) {
      yield profileFromTimemoryFiles(
        files.map(({ document }) => document),
        files[0].run,
      );
    }
  }
}
