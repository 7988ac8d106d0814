import { type CallProfile, InputError, notesOf, plural, WALL } from '#core';
import { tasksOf } from '#core/findings';
import { checkFunctions, scopeProfile, type View, type ViewKind, type ViewOptions, viewOf } from '#core/views';
import { dartLines, isDartType } from '#formats/cdash';
import { csvReport } from '#formats/csv';
import { foldedStacks } from '#formats/folded';
import { type FunctionOptions, functionsCsv, functionsJson, functionsText } from '#formats/functions';
import { jsonReport } from '#formats/json';
import { speedscopeJson } from '#formats/speedscope';
import { MARKDOWN, type TerminalOptions, terminalMarkup } from '#formats/table';
import { rowsToFit, textReport } from '#formats/text';
import { type Graph, graphOf, textTable } from '#formats/timemory';
import type { Content } from '#host/files';
import { warn } from '#host/messages';
import { acceptedIds } from '#output';
import type { Settings } from '#settings';

/** What the user asked of a profile. */
interface Request {
  readonly profile: CallProfile;
  readonly view: ViewOptions;
  readonly all: boolean;
  readonly settings: Settings;
  readonly terminal: TerminalOptions;
}

export interface Format {
  /** The flags that mean nothing to it. */
  readonly refuses?: readonly string[];
  /** The views that it can show, where that is not all of them. */
  readonly views?: readonly ViewKind[];
  /** The profile's notes are in the output. Otherwise they go to stderr. */
  readonly holdsNotes?: boolean;
  readonly binary?: boolean;
  write(request: Request): Content | Promise<Content>;
  /** In place of `write`, for a format in which the functions view is a list and no tree. */
  listFunctions?(profile: CallProfile, options: FunctionOptions & TerminalOptions): Content;
}

const SCREEN_LINES = 40;
const MARKDOWN_ROWS = 35;
const USUAL_FUNCTIONS = 10;

function checked(profile: CallProfile, options: ViewOptions): View {
  const view = viewOf(profile, options);
  if (view.kind === 'critical' || view.kind === 'tail') {
    if (options.slowBands && !view.lines.some(({ row }) => row.tail)) {
      throw new InputError('no request took that long; lower --slow-from');
    }
    const unknown = view.profile.tree.nodes.filter((node) => !node.knownLatency).length;
    if (unknown > 0) warn(`critical time is unknown on ${plural(unknown, 'path')}, since an input lacks it`);
    if (view.profile.tree.nodes.some((node) => node.laps > 0 && tasksOf(node).length > 0)) {
      warn("a worker's spans have no critical time under a parent in another thread; the span that waited has it");
    }
  }
  if (view.lines.length > 0 || profile.tree.nodes.length === 1) return view;
  if (view.rowCount === 0) throw new InputError(`no span here has a value of ${view.component.id}`);
  throw new InputError(
    `no path has ${Number((100 * (options.minShare ?? 0)).toPrecision(12))}% of the whole; lower --min-share`,
  );
}

/** For programs: every row, unless a flag limits them. */
const fullView = ({ profile, view }: Request): View => checked(profile, view);

/** For people: what fits a screen, unless a flag says how much to show. */
function shortView({ profile, view, all }: Request, rows: number): View {
  const top = view.top ?? (all || view.minShare !== undefined ? undefined : rows);
  return checked(profile, {
    ...view,
    top,
    collapse: !all,
    everyRoute: view.top === undefined,
    details: all ? 'all' : 'main',
  });
}

/** The notes that concern the rows and columns which people are shown. */
function notesFor({ profile, view }: Request): string[] {
  const isWall = profile.component(view.component).id === WALL;
  const showsSelfTime = isWall && !['critical', 'tail', 'functions'].includes(view.kind ?? 'tree');
  const without = [
    isWall ? ('overlapped' as const) : ('settledInPieces' as const),
    ...(showsSelfTime ? [] : (['coarseStarts', 'approximateSelf'] as const)),
  ];
  return notesOf(profile, { shown: scopeProfile(profile, view), without });
}

function text(request: Request): string {
  const { profile, terminal, all, view } = request;
  const isLimitAsked = (view.top ?? view.minShare) !== undefined || view.kind === 'hot';
  const options = {
    ...terminal,
    notes: notesFor(request),
    hint: all || isLimitAsked ? undefined : '--all shows every row.',
  };
  return textReport(shortView(request, rowsToFit(profile, SCREEN_LINES, options)), options);
}

async function html({ profile, view, all, settings }: Request): Promise<string> {
  const { htmlReport } = await import('#formats/html');
  const { component } = checked(profile, view);
  const start = {
    all,
    component: view.component && component.id,
    view: view.kind === 'flat' ? 'bottom-up' : view.kind,
  };
  return htmlReport(profile, { ...view, ...start, traceUrl: settings.traceUrl, accepted: acceptedIds(settings) });
}

async function pprof(request: Request): Promise<Uint8Array> {
  const { pprofBytes } = await import('#formats/pprof');
  return pprofBytes(fullView(request), notesOf(request.profile));
}

/** As the processor lays out timemory's files: every chosen component, and threads and ranks as they were stored. */
function timemoryGraphs({ profile, view, settings }: Request): Graph[] {
  const { components } = profile;
  const chosen = view.component ? [profile.component(view.component)] : components.filter((info) => !info.unlisted);
  const byThread = !(settings.collapseThreads ?? components.some(({ perThread }) => perThread));
  return chosen.map((info) => {
    const scoped = scopeProfile(profile, { ...view, byThread: byThread || info.perThread, byRank: true, byCall: true });
    return graphOf(scoped, info, { ...settings, maxDepth: view.depth ?? settings.maxDepth });
  });
}

function timemory(request: Request): string {
  const tables = timemoryGraphs(request).map((graph) => textTable(graph, request.settings));
  return tables.filter(Boolean).join('\n');
}

function cdash(request: Request): string {
  const { settings } = request;
  const graphs = timemoryGraphs(request).filter((graph) => isDartType(graph, settings));
  const { text, leftOut } = dartLines(graphs, settings);
  if (leftOut > 0) warn(`${plural(leftOut, 'measurement')} left out; set TIMEMORY_DART_COUNT=0 for all`);
  return text;
}

const OWN_ORDER = ['view', 'sort', 'top', 'min-share'];
const STACK_VIEWS: ViewKind[] = ['tree', 'critical', 'functions'];

export const FORMATS = {
  text: {
    holdsNotes: true,
    write: text,
    listFunctions: (profile, options) => functionsText(profile, options, terminalMarkup(options)),
  },
  timemory: { refuses: OWN_ORDER, write: timemory },
  markdown: {
    holdsNotes: true,
    write: (request) =>
      textReport(shortView(request, MARKDOWN_ROWS), { ...request.terminal, notes: notesFor(request) }, MARKDOWN),
    listFunctions: (profile, options) => functionsText(profile, options, MARKDOWN),
  },
  csv: { write: (request) => csvReport(fullView(request)), listFunctions: functionsCsv },
  // Before json, whose ending is a part of this one's.
  speedscope: { views: STACK_VIEWS, write: (request) => speedscopeJson(fullView(request), warn) },
  json: {
    holdsNotes: true,
    write: (request) => jsonReport(fullView(request), notesOf(request.profile)),
    listFunctions: functionsJson,
  },
  cdash: { refuses: OWN_ORDER, write: cdash },
  folded: { views: STACK_VIEWS, write: (request) => foldedStacks(fullView(request), warn) },
  pprof: { views: STACK_VIEWS, binary: true, write: pprof },
  html: {
    refuses: ['sort', 'depth', 'top', 'min-share'],
    views: ['tree', 'bottom-up', 'flat', 'critical', 'tail', 'functions'],
    holdsNotes: true,
    write: html,
  },
} satisfies Record<string, Format>;

/** Throws an InputError for a request that the profile or the format cannot meet. */
export function contentOf(format: Format, request: Request): Content | Promise<Content> {
  const { profile, view, all, terminal } = request;
  if (view.kind !== 'functions' || !format.listFunctions) return format.write(request);
  checkFunctions(profile, view.component);
  const { sort = 'self', minShare } = view;
  if (sort !== 'self' && sort !== 'total') throw new InputError(`functions have no ${sort}; sort by self or total`);
  if (view.depth !== undefined) throw new InputError('--depth does not apply to a list of functions; leave it out');
  const isForPeople = format === FORMATS.text || format === FORMATS.markdown;
  const top = view.top ?? (isForPeople && !all && minShare === undefined ? USUAL_FUNCTIONS : undefined);
  const notes = isForPeople ? notesFor(request) : notesOf(profile);
  return format.listFunctions(scopeProfile(profile, view), { ...terminal, sort, top, minShare, all, notes });
}
