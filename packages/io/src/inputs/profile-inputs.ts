import { type CallProfile, type MergeOptions, OverlapError, ProfileMerger, type Source, widestFirst } from '#core';
import { naming } from '#host/files';

interface Entry {
  readonly name: string;
  readonly sources: readonly Source[];
  readonly reload: () => CallProfile | Promise<CallProfile>;
}

/**
 * Merges profiles as they are read, keeping only the way to read each again. If one turns out to contain an earlier
 * one, the merge is done over with the wider first.
 */
export class ProfileInputs {
  private readonly options: MergeOptions;
  private readonly entries: Entry[] = [];
  private merger: ProfileMerger | undefined;

  constructor(options: MergeOptions) {
    this.options = options;
    this.merger = new ProfileMerger(options);
  }

  get count(): number {
    return this.entries.length;
  }

  /** The caller puts the name before the message of an InputError. */
  add(name: string, profile: CallProfile, reload: Entry['reload']): void {
    this.entries.push({ name, sources: profile.sources, reload });
    try {
      this.merger?.add(profile);
    } catch (error) {
      if (!(error instanceof OverlapError)) throw error;
      this.merger = undefined;
    }
  }

  async finish(): Promise<CallProfile> {
    if (this.merger) return this.merger.finish();
    const merger = new ProfileMerger(this.options);
    for (const { name, reload } of this.entries.toSorted((a, b) => widestFirst(a.sources, b.sources))) {
      const profile = await reload();
      naming(name, () => merger.add(profile));
    }
    return merger.finish();
  }
}
