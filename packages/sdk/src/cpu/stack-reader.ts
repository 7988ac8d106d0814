import { realpathSync } from 'node:fs';
import { boundLabel, Memo, messageOf } from '#core';
import { createFrame, type Frame, MAX_STACK_DEPTH } from '#core/functions';
import { warn } from '#host/messages';
import { dependencyOf, fileNameOf } from '../code/file-names.ts';
import { isOurs, OUR_PACKAGE as OURS, projectFolder, scriptOf } from '../code/scripts.ts';
import { SourceMaps } from '../code/source-maps.ts';
import type { CallFrame, SampledStack } from './v8-sampler.ts';

const NODE = 'node:';
/** Native code and V8's own, which belong to whoever called them. */
const NATIVE = '';
const LOADER = 'node:internal/modules/';
const MAX_REMEMBERED = 20_000;

interface Known {
  readonly frame: Frame;
  /** A package, or one of the three above. Undefined for the application's own code. */
  readonly owner: string | undefined;
}

/** A stack so far, from its outermost function. */
interface Reading {
  readonly frames: readonly Frame[];
  /** Whether Node's module loader is on the stack, and whether none of the application's code lies above it. */
  readonly hasLoader: boolean;
  readonly isLoading: boolean;
  /** The owner of the last function that was not native. */
  readonly owner: string | undefined;
}

const EMPTY: Reading = { frames: [], hasLoader: false, isLoading: false, owner: undefined };

/** Turns V8's stacks into a profile's: functions as their authors wrote them, without ours. */
export class StackReader {
  private readonly project = projectFolder();
  private hasWarned = false;
  private readonly maps = new SourceMaps((script, error) => {
    if (!this.hasWarned)
      warn(`cannot use the source map of ${script}, so its lines are those that ran: ${messageOf(error)}`);
    this.hasWarned = true;
  });
  private readonly functions = new Map<string, Known>();
  private readonly files = new Memo((path) => fileNameOf(path, this.project), MAX_REMEMBERED);
  private readonly readings = new WeakMap<SampledStack, Reading>();

  /** A bundle's map takes long to read, so that of the main script is read before any request can be kept waiting. */
  readMainScript(): void {
    try {
      const script = realpathSync(process.argv[1]);
      if (/\.[cm]?js$/.test(script) && !dependencyOf(script)) this.maps.hasMap(script);
    } catch {
      // There is no main script, as under node -e.
    }
  }

  /**
   * Undefined if the sample is of the profiler's own work. With `fold`, a run of functions
   * within Node or one dependency is cut to the first, which is the one that was called.
   */
  readingOf(stack: SampledStack, fold: boolean): Reading | undefined {
    const reading = this.read(stack, fold);
    if (reading.owner === OURS || reading.frames.length === 0) return undefined;
    // Where Node runs by itself, its first function only says that a callback began, so the last is kept too.
    const last =
      reading.frames.length === 1 && reading.owner === NODE ? this.identify(stack.callFrame).frame : undefined;
    return last && last !== reading.frames[0] ? { ...reading, frames: [...reading.frames, last] } : reading;
  }

  private read(stack: SampledStack, fold: boolean): Reading {
    let reading = this.readings.get(stack);
    if (reading) return reading;
    const above = stack.caller ? this.read(stack.caller, fold) : EMPTY;
    const { frame, owner } = this.identify(stack.callFrame);
    if (above.owner === OURS && (owner === NODE || owner === NATIVE)) {
      reading = above;
    } else if (owner === OURS) {
      reading = { ...above, owner };
    } else {
      const continues = fold && above.owner !== undefined && (owner === above.owner || owner === NATIVE);
      const isPassedOver = continues || frame === above.frames.at(-1) || above.frames.length === MAX_STACK_DEPTH;
      const isLoader = frame.file.startsWith(LOADER);
      reading = {
        hasLoader: isLoader || above.hasLoader,
        isLoading: isLoader || (above.isLoading && owner !== undefined),
        frames: isPassedOver ? above.frames : [...above.frames, frame],
        owner: owner === NATIVE ? above.owner : owner,
      };
    }
    this.readings.set(stack, reading);
    return reading;
  }

  private identify(callFrame: CallFrame): Known {
    const { scriptId, lineNumber, columnNumber, functionName } = callFrame;
    const key = `${scriptId} ${lineNumber} ${columnNumber} ${functionName}`;
    let known = this.functions.get(key);
    if (!known) {
      if (this.functions.size === MAX_REMEMBERED) this.functions.clear();
      known = this.describe(callFrame);
      this.functions.set(key, known);
    }
    return known;
  }

  private describe({ functionName, url, lineNumber, columnNumber }: CallFrame): Known {
    const frameOf = (name: string, file: string, line: number, isDependency = false): Frame =>
      createFrame(boundLabel(name || '(anonymous)'), boundLabel(file), file ? Math.max(0, line) : 0, isDependency);
    if (url.startsWith(NODE)) return { frame: frameOf(functionName, url, lineNumber + 1), owner: NODE };
    const script = scriptOf(url);
    // A pattern may have been made from a request, and the address of code that is no file may hold anything.
    if (!script)
      return { frame: frameOf(functionName.replace(/^RegExp:.*/s, '(regular expression)'), '', 0), owner: NATIVE };
    if (isOurs(script)) return { frame: frameOf('', '', 0), owner: OURS };

    const origin = dependencyOf(script)
      ? undefined
      : this.maps.originOf(script, functionName, lineNumber, columnNumber);
    const { name, path, line } = origin ?? { name: functionName, path: script, line: lineNumber + 1 };
    const named = this.files.get(path);
    return { frame: frameOf(name, named.file, line, named.dependency !== undefined), owner: named.dependency };
  }
}
