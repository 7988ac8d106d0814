import { join } from 'node:path';
import { type CallProfile, formatCount, InputError } from '#core';
import { namesIn } from '#host/files';
import { warnOnce } from '#host/messages';
import { isOutputFolder } from '#output';
import type { Settings } from '#settings';
import { isReport, loadInputs } from '../inputs/index.ts';
import { inspect, refuseSecondRead } from '../inputs/input-file.ts';
import { Progress } from '../inputs/progress.ts';

/** Each input is a run. In a lone folder that is not itself the output of a run, each entry is, with run-9 before run-10. */
export function runsIn(inputs: readonly string[]): readonly string[] {
  refuseSecondRead(inputs);
  const [folder] = inputs;
  if (inputs.length > 1 || !inspect(folder).isFolder || isOutputFolder(folder)) return inputs;
  const names = namesIn(folder).filter((name) => !name.startsWith('.') && !isReport(join(folder, name)));
  if (names.length === 0) throw new InputError(`${folder} is empty. Give a folder with one entry per run`);
  return names.sort(new Intl.Collator('en', { numeric: true }).compare).map((name) => join(folder, name));
}

/** For reading one run at a time, with the progress on a terminal. */
export function* loadRuns(
  paths: readonly string[],
  settings: Settings,
): Generator<{ name: string; load(): Promise<CallProfile> }> {
  const progress = new Progress(true);
  const onWarning = (message: string): void => {
    progress.erase();
    warnOnce(message);
  };
  try {
    for (const [i, name] of paths.entries()) {
      progress.show(() => `Reading run ${formatCount(i + 1)} of ${formatCount(paths.length)}`);
      yield { name, load: () => loadInputs([name], settings, undefined, onWarning) };
    }
  } finally {
    progress.erase();
  }
}
