import { printable } from '#core';
import type { Content } from './dom.ts';
import { html, styled } from './dom.ts';
import type { TraceRequest } from './trace/trace-request.ts';
import type { State } from './url-state.ts';

/** A frame of the flame graph, and a row of the table. */
export interface Item<T> {
  readonly data: T;
  /** Fit to be shown. */
  readonly name: string;
  /** The exact labels from the top, with the ones that are left out. */
  path(): readonly string[];
  /** Other words that a search finds it by, such as its services. */
  readonly keywords: readonly string[];
  /** Whether spans between it and its parent are left out. */
  readonly skips: boolean;
  readonly parent: Item<T> | undefined;
  /** The widest first. */
  readonly children: Item<T>[];
  /** 0 at the top. */
  readonly level: number;
  /** Its width. Never negative. */
  size: number;
}

/** A colour that suits either theme. */
export interface Tint {
  /** As in OKLCH, where equal strengths of two hues look equally strong. */
  readonly hue: number;
  /** From 0, nearly the background, to 1. Unset is grey. */
  readonly strength?: number;
}

export const GREY: Tint = { hue: 0 };

export interface Column<T> {
  /** Its name in the URL. */
  readonly key: string;
  readonly title: string;
  readonly hint?: string;
  /** In pixels, where a figure's usual width will not do. */
  readonly width?: number;
  readonly isText?: boolean;
  /** What it sorts by. NaN goes last. */
  value(data: T): number | string;
  text(data: T): string;
  /** A class for the cell. */
  tone?(data: T): string | undefined;
  /** The length of a bar behind the text, from 0 to 1. */
  bar?(data: T): number;
}

/** Changes the page's state, as a step that the browser's Back button undoes. */
export type Go = (changes: Partial<State>) => void;

/** What lies above the flame graph, and the trace that lies between it and the table. */
export interface Panels {
  readonly above?: readonly Content[];
  readonly trace?: TraceRequest;
}

/** What the page shows: one view of a profile, or a comparison. */
export interface Model<T> {
  readonly roots: readonly Item<T>[];
  /** All of them, parents before their children. */
  readonly items: readonly Item<T>[];
  /** Whether an item's children are its callers. */
  readonly isInverted?: boolean;
  readonly columns: readonly Column<T>[];
  /** The key of the column that is sorted by at first. */
  readonly sort: string;
  /** What the reader should see first, where no finding says. */
  readonly first: Item<T> | undefined;
  /** What widths and colours mean. */
  readonly caption: string;
  readonly legend: readonly (readonly [name: string, tint: Tint])[];
  startsOpen(item: Item<T>): boolean;
  tint(item: Item<T>): Tint;
  /** A figure to follow the name in a frame. */
  brief(item: Item<T>): string;
  /** A line or two for a tooltip and a screen reader. */
  summary(item: Item<T>): string;
  detail(item: Item<T>, go: Go): Content[];
  panels?(selected: Item<T> | undefined, state: State, go: Go): Panels;
}

export function sizeOfAll<T>(items: readonly Item<T>[]): number {
  return items.reduce((sum, { size }) => sum + size, 0);
}

/** How many times its own width the item's children need, if that is visibly more than they have. */
export function overflowOf<T>(item: Item<T>): number | undefined {
  const factor = sizeOfAll(item.children) / item.size;
  return factor >= 1.05 ? factor : undefined;
}

export function levelsOf<T>(items: readonly Item<T>[]): number {
  return items.reduce((most, { level }) => Math.max(most, level + 1), 0);
}

export function formatFactor(factor: number): string {
  return `${factor.toFixed(factor < 10 ? 1 : 0)}×`;
}

/** The item's ancestors from the top, and itself. */
export function lineage<T>(item: Item<T> | undefined): Item<T>[] {
  return item ? [...lineage(item.parent), item] : [];
}

/** Whose figures an item has. Bottom-up, those are the top row's, as far as it was called this way. */
export function titleOf<T>({ isInverted }: Model<T>, item: Item<T>): string {
  if (!isInverted || !item.parent) return item.name;
  const [callee, ...callers] = lineage(item).map(({ name, skips }) => (skips ? `… ${name}` : name));
  return `${callee}, when called from ${callers.join(', from ')}`;
}

export function sortWidestFirst<T>(roots: Item<T>[], items: readonly Item<T>[]): void {
  for (const siblings of [roots, ...items.map(({ children }) => children)]) siblings.sort((a, b) => b.size - a.size);
}

export function nameOf(label: string): string {
  return printable(label) || '(no name)';
}

const STRENGTH_STEPS = 12;
const colors = new Map<number, string>();

/** In steps, and remembered, because a canvas is quick only with colours that it has parsed before. */
export function colorOf({ hue, strength }: Tint, dark: boolean): string {
  if (strength === undefined) return dark ? '#3b3e45' : '#e0e2e6';
  const step = Math.round(strength * STRENGTH_STEPS);
  const key = (hue + 360 * step) * (dark ? -1 : 1);
  let color = colors.get(key);
  if (color === undefined) {
    const part = step / STRENGTH_STEPS;
    color = `oklch(${dark ? 0.39 + 0.14 * part : 0.92 - 0.16 * part} ${0.05 + 0.1 * part} ${hue})`;
    colors.set(key, color);
  }
  return color;
}

export const swatchOf = (tint: Tint, dark: boolean): HTMLElement =>
  styled(html('i', { class: 'swatch' }), { background: colorOf(tint, dark) });
