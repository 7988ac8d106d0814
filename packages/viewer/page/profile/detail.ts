import {
  type CallNode,
  detailsOf,
  formatCount,
  formatDuration,
  formatQuantity,
  groupBy,
  type ProfileDetail,
  plural,
  printable,
  sourcesOf,
  WALL,
} from '#core';
import { behindOf, CpuUse, costsOf, type Frame, isApplications, sourceOf } from '#core/functions';
import { criticalShareOf, formatRate, pathOf, percentileOf, perRootCall, type Row, type View } from '#core/views';
import { button, type Content, figures, html } from '../dom.ts';
import { sourceChain, sourceLink } from '../editor.ts';
import { formatFactor, type Go, type Item, nameOf, overflowOf, sizeOfAll } from '../model.ts';
import { traceLink } from '../trace/trace-link.ts';
import { ANY_TRACE } from '../trace/trace-request.ts';
import { formatShare } from './columns.ts';
import { histogram } from './histogram.ts';
import { latencyChart } from './latency-chart.ts';
import type { Surroundings } from './panels.ts';

const MAX_FUNCTIONS = 5;
const MAX_SOURCES = 3;
/** A gap, or time after the root, is listed from this share of the path's total. */
const LEAST_SHARE = 0.01;
const DETAIL_TITLES = { statement: 'Statements', target: 'Targets', error: 'Errors that began here' };

function withShare(text: string, fraction: number, base: string, tone?: string): HTMLElement {
  const share = Number.isFinite(fraction) && html('small', { class: 'share' }, ` ${formatShare(fraction)} of ${base}`);
  return html('span', { class: tone }, text, share);
}

const note = (text: string): HTMLElement => html('p', { class: 'note' }, text);

function listing(title: string, entries: readonly (readonly [name: string, ...about: Content[]])[]): Content[] {
  const items = entries.map(([name, ...about]) =>
    html('li', {}, html('code', {}, printable(name)), html('small', {}, ...about)),
  );
  return items.length > 0 ? [html('h3', {}, title), html('ul', { class: 'listing' }, ...items)] : [];
}

/** Says by how much the children outgrow the item, if they do. */
export function overflowNote(item: Item<Row>, { component }: View): string | undefined {
  const factor = overflowOf(item);
  if (factor === undefined) return undefined;
  const sum = formatQuantity(sizeOfAll(item.children), component.unit);
  const cause = component.unit === 'ns' ? 'They overlap or outlive it' : 'They overlap, outlive it or cancel out';
  return `Its children add up to ${sum}, ${formatFactor(factor)} its total. ${cause}, and are drawn narrower to fit.`;
}

function mainFigures(row: Row, { component: { unit, kind }, allSelf }: View): HTMLElement {
  const { calls, errors, rootCalls, self, total } = row;
  const amount = (value: number): string => formatQuantity(value, unit);
  const isTelling = (ns: number): boolean => ns > LEAST_SHARE * total;
  return figures([
    ['Calls', formatCount(calls)],
    ['Total', amount(total)],
    [
      'Self',
      withShare(
        amount(self),
        kind === 'ratio' ? Number.NaN : Math.abs(self) / allSelf,
        unit === 'ns' ? 'all self time' : 'all self',
      ),
    ],
    rootCalls > 0 && ['Calls per root', formatRate(perRootCall(row, calls))],
    rootCalls > 0 && kind !== 'ratio' && ['Total per root', amount(perRootCall(row, total))],
    ['Errors', errors > 0 ? withShare(formatCount(errors), errors / calls, 'its calls', 'bad') : '0'],
    row.criticalTotal >= 0 && [
      'Waited for',
      withShare(formatDuration(row.criticalTotal), criticalShareOf(row), "its root's time"),
    ],
    row.critical >= 0 && ['Own critical', formatDuration(row.critical)],
    isTelling(row.afterRoot) && ['After the root', formatDuration(row.afterRoot)],
    row.backgroundCalls > 0 && ['Not waited for', plural(row.backgroundCalls, 'call')],
    isTelling(row.selfBefore) && ['Before children', formatDuration(row.selfBefore)],
    isTelling(row.selfAfter) && ['After children', formatDuration(row.selfAfter)],
    row.unfinished > 0 && ['Still open', formatCount(row.unfinished)],
  ]);
}

function detailLists(node: CallNode): Content[] {
  const details = detailsOf(node) ?? [];
  const textOf = ({ kind, calls, total, critical, errors }: ProfileDetail): string =>
    kind === 'error'
      ? plural(calls, 'call')
      : `${plural(calls, 'call')}, ${formatDuration(total)}, ${formatDuration(critical)} own critical${errors > 0 ? `, ${formatCount(errors)} failed` : ''}`;
  return Object.entries(DETAIL_TITLES).flatMap(([kind, title]) =>
    listing(
      title,
      details.filter((detail) => detail.kind === kind).map((detail) => [detail.value, textOf(detail)]),
    ),
  );
}

function placeOf(frame: Frame): Content {
  return isApplications(frame)
    ? sourceLink({ file: frame.file, line: frame.line || null })
    : printable(sourceOf(frame));
}

/** The lines that start the path's spans. */
function sourceList(node: CallNode): Content[] {
  const places = groupBy(sourcesOf(node), ({ frames }) => JSON.stringify(frames)).slice(0, MAX_SOURCES);
  const items = places.map(([{ frames }]) => html('li', {}, html('span', {}, ...sourceChain(frames))));
  return items.length > 0 ? [html('h3', {}, 'Started at'), html('ul', { class: 'listing' }, ...items)] : [];
}

function cpuLists(node: CallNode): Content[] {
  const { cpu } = node;
  const behind = node.level === 1 ? behindOf(node) : 0;
  const all = new CpuUse();
  for (const below of node.subtree()) if (below.cpu) all.merge(below.cpu);
  const costs = costsOf(all)
    .filter(({ self }) => self > 0)
    .slice(0, MAX_FUNCTIONS);
  return [
    !!cpu?.holds &&
      note(
        `It held the event loop ${plural(cpu.holds, 'time')}, for up to ${formatDuration(cpu.longestHold)}. ${cpu.stalled > 0 ? `Other requests stood still for ${formatDuration(cpu.stalled)}.` : 'No other request was waiting then.'}`,
      ),
    behind > 0 && note(`Its requests stood still for ${formatDuration(behind)} while others held the event loop.`),
    ...listing(
      node.children ? 'Functions here and below, by self time' : 'Functions, by self time',
      costs.map(({ frame, self, callers }) => {
        const caller = isApplications(frame) ? undefined : callers.findLast(isApplications);
        return [
          frame.name,
          `${formatDuration(self)} `,
          placeOf(frame),
          caller && ', called from ',
          caller && placeOf(caller),
        ];
      }),
    ),
  ];
}

function distribution(row: Row, unit: string, chart: Content): Content[] {
  const { measure } = row;
  const amount = (value: number | undefined): string => formatQuantity(value, unit);
  const lacksPercentiles = measure !== undefined && measure.total.count > 0 && measure.percentile(50) === undefined;
  return [
    chart || (measure && histogram(measure, unit)),
    figures([
      ...[50, 90, 99].map((rank) => [`p${rank}`, amount(percentileOf(row, rank))] as const),
      ['Min', amount(measure?.total.min)],
      ['Mean', amount(measure?.total.count ? measure.total.mean : undefined)],
      ['Max', amount(measure?.total.max)],
    ]),
    lacksPercentiles && html('p', { class: 'quiet' }, 'The input has no distribution for this path.'),
  ];
}

/** A function, or a path in the functions view: all that is known of it comes from samples. */
function sampledDetail({ frame, node, total, self }: Row): Content[] {
  return [
    figures([['Sampled time', formatDuration(total)], !!frame && ['In its own code', formatDuration(self)]]),
    !!frame?.file && figures([['Source', placeOf(frame)]]),
    ...(node ? cpuLists(node) : []),
  ];
}

export function profileDetail(item: Item<Row>, view: View, { roots, traceUrl }: Surroundings, go: Go): Content[] {
  const row = item.data;
  if (row.frame || view.kind === 'functions') return sampledDetail(row);
  const { node, measure, services } = row;
  const { id, unit } = view.component;
  const root = node && roots.get(pathOf(row)[0]);
  const known = id === WALL && view.kind !== 'tail' ? root?.knownLatency?.bands : undefined;
  // Requests that all lie in one band have none to be compared with.
  const bands = known && known.end - known.first > 1 ? known : undefined;
  const chart =
    root &&
    bands &&
    !row.parent &&
    html(
      'div',
      {},
      latencyChart(root.label, bands, undefined, go),
      html('small', {}, 'Drag over some requests to compare them with typical ones.'),
    );
  const overflow = overflowNote(item, view);
  return [
    mainFigures(row, view),
    html(
      'div',
      { class: 'actions' },
      !!root?.kept?.list().length &&
        view.kind !== 'tail' &&
        button({ id: 'show-trace' }, () => go({ trace: ANY_TRACE }), 'Show a trace'),
      root &&
        bands &&
        button(
          { 'data-heir': 'latency' },
          () => go({ view: 'tail', root: root.label, range: '', trace: '' }),
          'Slow against typical',
        ),
    ),
    ...(node ? [...detailLists(node), ...sourceList(node), ...cpuLists(node)] : []),
    ...distribution(row, unit, chart),
    measure?.slowest !== undefined &&
      figures([[unit === 'ns' ? 'Slowest trace' : 'Largest trace', traceLink(measure.slowest, traceUrl)]]),
    services.length > 0 && figures([['Service', services.map(nameOf).join(', ')]]),
    overflow !== undefined && note(overflow),
  ];
}
