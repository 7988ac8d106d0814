import { printable } from '../terminal/index.ts';
import { type Graph, type Row, rowsOf, shortHash, type UnitOptions, unitOf } from '../timemory/index.ts';

/** CTest's time to collect measurements grows with the square of their number. */
export const DEFAULT_MEASUREMENT_LIMIT = 1000;
const MAX_LINES = 50;

/** One number for CDash. It is named `<group>//<path, joined by slashes>//<unit>`. */
export interface Measurement {
  readonly group: string;
  readonly path: readonly string[];
  readonly unit: string;
  readonly value: number;
  /** Tells apart two measurements that are equal in group, path and unit. */
  readonly variant?: string;
}

const ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** For XML, which cannot hold controls and these two non-characters even as entities. */
const legible = (text: string): string => printable(text).replace(/[\ufffe\uffff]/g, '\ufffd');
const withEntities = (text: string): string => text.replace(/[&<>"]/g, (character) => ENTITIES[character]);

/** Any text as the content of an XML element or attribute. */
export function xmlText(text: string): string {
  return withEntities(legible(text));
}

const identityOf = ({ group, path, unit, variant }: Measurement): string =>
  JSON.stringify([group, path, unit, variant]);

/** Past the limit, the middle of a name gives way to a hash of the whole. `attempt` forces a hash on a shorter one. */
function nameOf(measurement: Measurement, maxLength: number, attempt: number): string {
  const { group, path, unit } = measurement;
  const stem = legible(path.length > 0 ? `${group}//${path.join('/')}` : group);
  const ending = unit === '' || unit === '%' ? '' : legible(`//${unit}`);
  if (attempt === 0 && stem.length + ending.length <= maxLength) return stem + ending;
  const hash = shortHash(`${identityOf(measurement)}${attempt > 1 ? attempt : ''}`);
  const tagged = `${stem}~${hash}${ending}`;
  if (tagged.length <= maxLength) return tagged;
  const room = maxLength - hash.length - 2;
  const head = stem.slice(0, room >> 1).replace(/\p{Surrogate}$/u, '');
  const tail = (stem + ending).slice(head.length - room).replace(/^\p{Surrogate}/u, '');
  return `${head}~${hash}~${tail}`;
}

/** Where names clash, as for `a/b` and `a` > `b`, the deepest path keeps the plain one, whatever the order of the rows. */
function uniqueNames(measurements: readonly Measurement[], maxLength: number): string[] {
  const names = measurements.map((measurement) => nameOf(measurement, maxLength, 0));
  const taken = new Set(names);
  if (taken.size === names.length) return names;
  const claimed = new Set<string>();
  const byPrecedence = measurements
    .map((measurement, index) => ({ measurement, index, identity: identityOf(measurement) }))
    .sort((a, b) => b.measurement.path.length - a.measurement.path.length || compareText(a.identity, b.identity));
  for (const { measurement, index } of byPrecedence) {
    if (claimed.has(names[index])) {
      for (let attempt = 1; taken.has(names[index]); attempt++) names[index] = nameOf(measurement, maxLength, attempt);
      taken.add(names[index]);
    }
    claimed.add(names[index]);
  }
  return names;
}

const compareText = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);

/** Under names that are distinct, and the same in every run. Values that are not finite are left out. */
function tagsOf(measurements: readonly Measurement[], maxNameLength: number): string[] {
  const finite = measurements.filter(({ value }) => Number.isFinite(value));
  // DartMeasurement, rather than CTestMeasurement, is understood by CMake before 3.22 too.
  return uniqueNames(finite, maxNameLength).map(
    (name, i) =>
      `<DartMeasurement type="numeric/double" name="${withEntities(name)}">${finite[i].value}</DartMeasurement>`,
  );
}

/** CTest takes the tags out of a test's output, but not the line breaks, and keeps only 1,024 bytes if the test passed. */
function inFewLines(tags: readonly string[]): string {
  const perLine = Math.ceil(tags.length / MAX_LINES);
  return tags.map((tag, i) => ((i + 1) % perLine === 0 || i === tags.length - 1 ? `${tag}\n` : tag)).join('');
}

export const measurementLines = (measurements: readonly Measurement[], maxNameLength: number): string =>
  inFewLines(tagsOf(measurements, maxNameLength));

/** Makes CTest attach a file to the test. The path must be absolute, and the file must exist. */
export function attachmentLine(name: string, path: string): string {
  return `<DartMeasurementFile type="file" name="${xmlText(name)}">${xmlText(path)}</DartMeasurementFile>\n`;
}

export interface DartOptions extends UnitOptions {
  readonly dartType?: string;
  readonly dartCount?: number;
  readonly dartLabel: boolean;
  readonly dartStatistics?: boolean;
  readonly dartNameLength: number;
}

function pathOf(graph: Graph, row: Row): string[] {
  const { rank, thread, call } = row.site;
  const marks = [
    graph.ranks.length > 1 && !row.parent ? ` [rank ${rank}]` : '',
    graph.byThread && thread !== (row.parent?.site.thread ?? 0) ? ` [thread ${thread}]` : '',
    call > 0 ? ` #${call}` : '',
  ];
  return [...(row.parent ? pathOf(graph, row.parent) : []), row.label + marks.join('')];
}

const sitesOf = (row: Row | undefined): string => (row ? `${sitesOf(row.parent)} ${Object.values(row.site)}` : '');

/** Whole levels while they fit, then the first by name: the order of first arrival changes from run to run. */
function shallowest(graph: Graph, rows: readonly Row[], limit: number): readonly Row[] {
  if (rows.length <= limit) return rows;
  const lastDepth = Uint16Array.from(rows, ({ depth }) => depth).sort()[limit - 1];
  const room = limit - rows.filter(({ depth }) => depth < lastDepth).length;
  const lastLevel = rows
    .filter(({ depth }) => depth === lastDepth)
    .map((row) => ({ row, name: pathOf(graph, row).join('/') }))
    .sort((a, b) => compareText(a.name, b.name));
  const kept = new Set(lastLevel.slice(0, room).map(({ row }) => row));
  return rows.filter((row) => row.depth < lastDepth || kept.has(row));
}

export function isDartType({ component }: Graph, { dartType }: DartOptions): boolean {
  return !dartType || dartType.toLowerCase() === component.label.toLowerCase();
}

/** What follows the component in a measurement's name, how to read the figure, and whether it is a plain number. */
const FIGURES: readonly { suffix: string; isCount?: boolean; read(row: Row, component: string): number | undefined }[] =
  [
    { suffix: '', read: ({ value }) => value },
    { suffix: ' calls', isCount: true, read: ({ measure }) => measure.total.count },
    { suffix: ' mean', read: ({ measure }) => measure.total.mean },
    { suffix: ' p99', read: ({ node }, component) => node?.measure(component)?.percentile(99) },
  ];

/** timemory's echo of each row's total, and the number of measurements that the default limit left out. */
export function dartLines(graphs: readonly Graph[], options: DartOptions): { text: string; leftOut: number } {
  const { dartCount, dartLabel, dartNameLength } = options;
  const figures = options.dartStatistics ? FIGURES : FIGURES.slice(0, 1);
  let leftOut = 0;
  const measurements = graphs.flatMap((graph): Measurement[] => {
    const { id, label, valueLabel } = graph.component;
    const { name: unit, size } = unitOf(graph.component, options);
    // Neither case can spell a name that CDash reserves, such as "Processors".
    const name = dartLabel ? label.toLowerCase() : label.toUpperCase();
    const measured = rowsOf(graph).filter(({ measure }) => measure.total.count > 0);
    const rows =
      dartCount === undefined
        ? shallowest(graph, measured, DEFAULT_MEASUREMENT_LIMIT / figures.length)
        : measured.slice(0, dartCount || undefined);
    if (dartCount === undefined) leftOut += (measured.length - rows.length) * figures.length;
    return rows.flatMap((row) =>
      figures.map(({ suffix, isCount, read }) => ({
        group: name + suffix + (valueLabel ? `//${valueLabel}` : ''),
        unit: isCount ? '' : unit,
        value: (read(row, id) ?? Number.NaN) / (isCount ? 1 : size),
        ...(dartLabel ? { path: [] } : { path: pathOf(graph, row), variant: id + sitesOf(row) }),
      })),
    );
  });
  // Without paths the names repeat, as timemory's do.
  const batches = dartLabel ? measurements.map((measurement) => [measurement]) : [measurements];
  return { text: inFewLines(batches.flatMap((batch) => tagsOf(batch, dartNameLength))), leftOut };
}

/** CTestNotes.txt, for a CTest script to `include`. It finds the files beside itself, so it holds no absolute path. */
export function ctestNotes(fileNames: readonly string[]): string {
  const item = (name: string): string => `"\${CMAKE_CURRENT_LIST_DIR}/${name.replace(/[\\"$;]/g, '\\$&')}"`;
  return `# Written by otel-timemory.\n${fileNames.map((name) => `list(APPEND CTEST_NOTES_FILES ${item(name)})\n`).join('')}`;
}
