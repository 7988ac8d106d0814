/** A function, as its author wrote it. */
export interface Frame {
  /** Equal for equal functions. */
  readonly key: string;
  readonly name: string;
  /** Relative to the project, or starting with a package's name or `node:`. Empty where there is no source. */
  readonly file: string;
  /** Where the function begins, from 1. 0 where that is not known. */
  readonly line: number;
  /** It is in node_modules. Profiles before version 0.3 do not tell. */
  readonly isDependency: boolean;
}

export function createFrame(name: string, file = '', line = 0, isDependency = false): Frame {
  return { key: `${line} ${name.length} ${name}${file}`, name, file, line, isDependency };
}

export const isNodes = ({ file }: Frame): boolean => file === '' || file.startsWith('node:');
export const isApplications = (frame: Frame): boolean => !isNodes(frame) && !frame.isDependency;

export const GARBAGE_COLLECTOR = createFrame('(garbage collector)');
/** Stands for the functions that passed the cap. */
export const OTHER_FUNCTIONS = createFrame('(other)');
/** The path of the time in which no span was active. */
export const NO_SPAN_LABEL = '(no span)';

/** `src/auth.ts:12`. */
export function sourceOf({ file, line }: Frame): string {
  return line > 0 ? `${file}:${line}` : file;
}

/** `hash (src/auth.ts:12)`. */
export function frameText(frame: Frame): string {
  return frame.file ? `${frame.name} (${sourceOf(frame)})` : frame.name;
}
