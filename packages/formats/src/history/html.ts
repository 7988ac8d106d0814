// A page of static charts. It has no script, so it can be kept as a CI artifact and shown under any content policy.
import { formatCount, formatPath, formatQuantity, groupsByKey } from '#core';
import type { Change, History, Kind, Track } from '#core/history';
import { xmlText } from '../cdash/index.ts';
import { basisOf, changeText, eventsOf, headlineOf, kindText, unitOfKind, warningsOf } from './wording.ts';

const MAX_PATHS = 2000;
/** In pixels. */
const WIDTH = 520;
const HEIGHT = 130;
const LEFT = 64;
const TOP = 18;
const BOTTOM = HEIGHT - 20;
/** Up to this many points, each has a dot that names it. */
const MAX_DOTS = 60;
const MAX_NAME_LENGTH = 16;
const CHARACTER_WIDTH = 6.6;

const STYLE = `:root{color-scheme:light dark;--ink:#1f2933;--dim:#52606d;--grid:#d9dee3;--line:#2f6fad;--rose:#b42318;--fell:#067647}
@media(prefers-color-scheme:dark){:root{--ink:#e4e7eb;--dim:#9aa5b1;--grid:#3e4c59;--line:#7cb4ea;--rose:#ff8a80;--fell:#6fd6a0}}
body{font:15px/1.45 system-ui,sans-serif;color:var(--ink);max-width:1120px;margin:0 auto;padding:16px;overflow-wrap:anywhere}
h1{font-size:22px}h2{font-size:17px;margin:20px 0 4px}h3{font-size:15px;margin:0 0 4px}ul{margin:0}a{color:var(--line)}
section{border-top:1px solid var(--grid);padding:10px 0;content-visibility:auto;contain-intrinsic-size:auto 190px}
figure{display:inline-block;margin:0 16px 0 0;width:${WIDTH}px;max-width:100%}figcaption,.dim{color:var(--dim);font-size:13px}
svg{width:100%}text{font-size:11px;fill:var(--dim)}.end{text-anchor:end}.grid{stroke:var(--grid);fill:none}.step{fill:var(--ink);font-family:monospace}
.series{fill:none;stroke:var(--line);stroke-linejoin:round;stroke-linecap:round}circle{fill:var(--line)}
.rose,.fell,.machine{stroke-width:2;fill:none}.rose{stroke:var(--rose)}.fell{stroke:var(--fell)}.machine{stroke:var(--dim);stroke-dasharray:3}`;

const pixels = (value: number): string => String(Math.round(value * 10) / 10);

/** The scale ends a little past nearly all of the values, so that one stall does not flatten the rest. */
function rangeOf(values: Float64Array, changes: readonly Change[]): [low: number, high: number] {
  const sorted = values.filter(Number.isFinite).sort();
  const usual = sorted[Math.floor(0.95 * (sorted.length - 1))];
  const levels = changes.flatMap(({ before, after }) => [before, after]);
  const high = Math.min(sorted[sorted.length - 1], 1.5 * Math.max(usual, ...levels) || Number.POSITIVE_INFINITY);
  const low = Math.min(0, sorted[0]);
  return [low, high > low ? Math.max(0, high) : low + 1];
}

function chart(history: History, track: Track, kind: Kind, changes: readonly Change[]): string {
  const { points, machineChanges } = history;
  const values = track.valuesOf(kind);
  const different = new Set(values.filter(Number.isFinite)).size;
  if (different < (kind === 'calls' ? 2 : 1)) return '';
  const [low, high] = rangeOf(values, changes);
  const amount = (value: number): string => xmlText(formatQuantity(value, unitOfKind(history, kind)));
  const x = (point: number): string => pixels(LEFT + ((WIDTH - LEFT - 4) * point) / Math.max(1, points.length - 1));
  const y = (value: number): string => pixels(BOTTOM - ((BOTTOM - TOP) * (Math.min(value, high) - low)) / (high - low));
  let [line, dots] = ['', ''];
  for (const [i, value] of values.entries()) {
    if (!Number.isFinite(value)) continue;
    line += Number.isFinite(values[i - 1]) ? ` ${x(i)} ${y(value)}` : `M${x(i)} ${y(value)}h0L${x(i)} ${y(value)}`;
    if (points.length > MAX_DOTS) continue;
    dots += `<circle cx="${x(i)}" cy="${y(value)}" r="2.5"><title>${xmlText(points[i].label)}: ${amount(value)}</title></circle>`;
  }
  let freeFrom = 0;
  const marks = changes
    .toSorted((a, b) => a.point - b.point)
    .map((change) => {
      const { point, before, after } = change;
      const title = xmlText(`${points[point].label}: ${changeText(history, change)}`);
      const shape = `M${x(point - 0.5)} ${y(before)}h-12h12V${y(after)}h12`;
      // Each step is named above the plot. A name that would overlap the one before it moves aside, and its line follows.
      const name = points[point].label.slice(-MAX_NAME_LENGTH);
      const width = name.length * CHARACTER_WIDTH;
      const left = Math.max(freeFrom, Math.min(WIDTH - width, Number(x(point - 0.5)) - width / 2));
      freeFrom = left + width + CHARACTER_WIDTH;
      const way = `M${pixels(left + width / 2)} ${TOP - 6}L${x(point - 0.5)} ${TOP}V${y(Math.max(before, after))}`;
      const tag = `<text class="step" x="${pixels(left)}" y="${TOP - 8}">${xmlText(name)}</text><path class="grid" d="${way}"/>`;
      return `${left + width <= WIDTH ? tag : ''}<path class="${after > before ? 'rose' : 'fell'}" d="${shape}"><title>${title}</title></path>`;
    });
  const machines = machineChanges.map(
    ({ point }) =>
      `<path class="machine" d="M${x(point - 0.5)} ${TOP}V${BOTTOM}"><title>The machine probably changed</title></path>`,
  );
  const axis = [low, high].map(
    (value) =>
      `<path class="grid" d="M${LEFT} ${y(value)}H${WIDTH}"/><text class="end" x="${LEFT - 6}" y="${y(value)}" dy="4">${amount(value)}</text>`,
  );
  const [first, last] = [points[0], points[points.length - 1]].map(({ label }) => xmlText(label.slice(-32)));
  const caption = xmlText(kindText(history, kind));
  return (
    `<figure><figcaption>${caption}</figcaption><svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="${caption}, from ${first} to ${last}">` +
    `${axis.join('')}<text x="${LEFT}" y="${HEIGHT - 4}">${first}</text><text class="end" x="${WIDTH}" y="${HEIGHT - 4}">${last}</text>` +
    `${machines.join('')}<path class="series" d="${line}"/>${dots}${marks.join('')}</svg></figure>`
  );
}

/** The steps, and then a chart for each path: first those that stepped, and then the rest in the order of the tree. */
export function* historyHtml(history: History): Generator<string> {
  const byTrack = groupsByKey(history.changes, ({ track }) => track);
  const tracks = [...new Set([...byTrack.keys(), ...history.tracks])];
  const anchors = new Map(tracks.map((track, i) => [track, `path-${i}`]));
  const headline = xmlText(headlineOf(history));
  yield `<!doctype html>\n<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1">` +
    `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">` +
    `<title>${headline}</title><style>${STYLE}</style><main><h1>${headline}</h1>\n`;
  for (const warning of warningsOf(history)) yield `<p>Warning: ${xmlText(warning)}</p>\n`;
  for (const { title, remarks, changes } of eventsOf(history, history.changes)) {
    const items = changes.map(
      (change) =>
        `<a href="#${anchors.get(change.track)}">${xmlText(formatPath(change.track.path))}</a>: ${xmlText(changeText(history, change))}`,
    );
    yield `<h2>${xmlText(title)}</h2><ul>${[...remarks.map(xmlText), ...items].map((item) => `<li>${item}</li>`).join('')}</ul>\n`;
  }
  yield `<h2>Paths</h2><p class="dim">${xmlText(basisOf(history))} Values far above the rest are drawn at the top edge.</p>\n`;
  for (const track of tracks.slice(0, MAX_PATHS)) {
    const charts = track.kinds.map((kind) =>
      chart(history, track, kind, byTrack.get(track)?.filter((change) => change.kind === kind) ?? []),
    );
    yield `<section id="${anchors.get(track)}"><h3>${xmlText(formatPath(track.path))}</h3>${charts.join('')}</section>\n`;
  }
  if (tracks.length > MAX_PATHS) yield `<p>--format csv has ${formatCount(tracks.length - MAX_PATHS)} more paths.</p>`;
  yield '</main></html>\n';
}
