import type { Point } from '../src/page-data.ts';
import { keyOfPath } from './address.ts';
import type { Model } from './model.ts';
import type { State } from './url-state.ts';

/** A choice in the toolbar, which decides on the model. */
export interface Switch {
  readonly key: keyof State;
  readonly title: string;
  readonly choices: readonly (readonly [value: string, text: string])[];
  /** Its value where the state has none of the choices. */
  readonly initial: string;
  /** What no longer applies once it has been changed. */
  readonly resets?: Partial<State>;
}

/** A point, and the state that shows its evidence. */
export type Lead = Point & { readonly id: string; readonly state: Partial<State>; readonly traceUrl?: string };

/** A short id that stays the same when newer data ranks the point otherwise. */
export const idOf = ({ id, title, name, path }: Point): string =>
  keyOfPath(id === undefined ? [title, name, ...path] : [id]);

/** What a page is about: a profile, or a comparison. */
export interface Subject<T> {
  readonly title: string;
  /** A class for the title. */
  readonly tone?: string;
  readonly headline: string;
  /** Newer data of the same run and time has the same. What the reader is reading stays only that long. */
  readonly scope?: string;
  /** The most important first. */
  readonly leads: readonly Lead[];
  /** How many of them are written out at first. The rest are only named. */
  readonly leadsInFull: number;
  /** Lines to follow them. */
  readonly remarks: readonly string[];
  readonly notes: readonly string[];
  readonly defaults: Partial<State>;
  switchesFor(state: State): readonly Switch[];
  /** Each switch's value in the state is one of its choices. It is the same object for as long as it would be alike. */
  modelFor(state: State): Model<T>;
}
