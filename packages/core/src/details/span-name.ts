// Some instrumentations put a request's own values into a span's name. A name becomes a label, so each URL, path and
// statement in it gets a shape. The shape depends on the one span alone, since a label must be the same in every run.
import { maxBy } from '../lists.ts';
import { Memo } from '../memo.ts';
import { type Attributes, first, PATH, QUERY, URL } from './attributes.ts';
import { shapeOfSql } from './sql-shape.ts';
import { dialectOf, withoutValues } from './sql-values.ts';
import { splitUrl, withoutQuery } from './url.ts';
import { isParameter, ownNameIn, segmentsOf, shapeOfPath } from './url-words.ts';

const ROUTE = ['http.route', 'url.template', 'next.route'];
const SYSTEM = ['db.system.name', 'db.system'];
/** The attributes that `shapeOfName` reads. */
export const NAME_ATTRIBUTES = [ROUTE, SYSTEM, QUERY, URL, PATH, 'router.type', 'rpc.method'].flat();

const SQL = /\b(?:select\s.*\sfrom|insert\s+into|update\s+\S+\s+set|delete\s+from)\s.*[='"(]/is;
const FILE =
  /(?<=^|[\s(])(?<![A-Z]{3} )(?:file:\/\/|[a-zA-Z]:)?[\\/](?:(?! -> | - )[^?:])*[\\/]([^\\/]+?\.[cm]?[jt]sx?)\b/g;
const URL_OR_PATH = /\b([a-z][a-z\d+.-]{0,15}:\/\/)\S*|(?<=^|\s)(?:[\w.-]+(?::\d+)?)?\/\S*/gi;

const MAX_NAME_READ = 4096;

/** Names that have proved to hold no value, as nearly all do. Of each: whether it has a route in it. */
const names = new Memo((name) => name.includes('/'));

/** The shapes of names with a slash, where the span has no attribute to read them by. */
const bareNames = new Memo((name) => withoutValuesIn(name.slice(0, MAX_NAME_READ), {}));
const mountedRoutes = new Memo(shapeOfMountedRoute);

/** The name with no value of a request in it. Most names come back as they are. */
export function shapeOfName(name: string, attributes: Attributes): string {
  const hasRoute = names.known(name);
  if (hasRoute === false || (hasRoute && attributes['router.type'] === undefined)) return name;
  if (name.includes('/') && hasNone(attributes)) return bareNames.get(name);
  const shape = withoutValuesIn(name.slice(0, MAX_NAME_READ), attributes);
  const isRouteOrHasNone = !name.includes('/') || first(attributes, ROUTE) !== '';
  if (shape === name && isRouteOrHasNone) names.get(name);
  return shape;
}

function hasNone(attributes: Attributes): boolean {
  for (const key in attributes) if (NAME_ATTRIBUTES.includes(key)) return false;
  return true;
}

function withoutValuesIn(name: string, attributes: Attributes): string {
  const text = withoutStatement(name, attributes);
  if (!/[/\\]/.test(text)) return text;
  const route = first(attributes, ROUTE);
  if (route !== '' && attributes['router.type'] !== undefined)
    return text.replace(route, () => mountedRoutes.get(route));
  if (route !== '' && text.endsWith(route) && !text.includes('://')) return text;
  const { path: requested } = splitUrl(withoutQuery(first(attributes, URL) || first(attributes, PATH)));
  return text.replace(FILE, '$1').replace(URL_OR_PATH, (url, scheme: string | undefined) => {
    const bare = withoutQuery(url);
    const { peer, path } = splitUrl(bare);
    const segments = segmentsOf(path);
    if (scheme) return scheme + peer + shapeOfPath(segments, (place) => isParameter(segments[place]));
    // A path that no attribute shows to be this request's own is taken to be a route.
    if (path !== requested || path === route || attributes['rpc.method'] !== undefined)
      return /\?.*=/.test(url) ? bare : url;
    const own = ownNameIn(segments);
    return bare.slice(0, -path.length) + shapeOfPath(segments, (place) => place === own);
  });
}

/** Express 5's router joins the requested path, as far as the mount point, to the route that the code has. */
function shapeOfMountedRoute(route: string): string {
  const segments = route.split('/');
  const parameter = segments.findIndex((segment) => /^[:{*]/.test(segment));
  return shapeOfPath(segments, (place) => place >= (parameter < 0 ? segments.length - 1 : parameter));
}

function withoutStatement(name: string, attributes: Attributes): string {
  const statement = first(attributes, QUERY).trimStart();
  if (statement === '' && !SQL.test(name)) return name;
  const system = first(attributes, SYSTEM).toLowerCase();
  const dialect = dialectOf(system);
  const shapeOf = (text: string): string =>
    shapeOfSql(withoutValues(text, dialect).text, dialect) ?? /^[a-z]\w*/i.exec(text)?.[0] ?? '?';
  const [from, to] = sharedStretch(name, statement);
  const shared = name.slice(from, to);
  if (/^\w*;?$/.test(shared.trim())) {
    const sql = SQL.exec(name);
    return sql ? name.slice(0, sql.index) + shapeOf(name.slice(sql.index)) : name;
  }
  // pg and mysql2 take the text up to the first space for the statement's first word.
  const word = /^\w+/.exec(shapeOf(statement))?.[0].toUpperCase() ?? '?';
  return name.slice(0, from) + (shared.includes(' ') ? shapeOf(shared) : word) + name.slice(to);
}

/** Where the name repeats the start of the statement, as it is or in capitals. */
function sharedStretch(name: string, statement: string): [from: number, to: number] {
  const opening = statement.slice(0, name.length);
  const stretches = [opening, opening.toUpperCase()].map((text): [number, number] => {
    const from = text === '' ? -1 : name.indexOf(text.split(/\s/, 1)[0].slice(0, 4));
    if (from < 0) return [0, 0];
    let length = 0;
    while (length < text.length && name[from + length] === text[length]) length++;
    const stretch = name.slice(from, from + length);
    // `SELECT shop` names an operation and a database, and agrees with `SELECT size` only by chance.
    const isByChance =
      /^\w+(?: [\w.]*)?$/.test(stretch) && length < text.length && /\S/.test(name[from + length] ?? '');
    return isByChance ? [0, 0] : [from, from + stretch.trimEnd().length];
  });
  return maxBy(stretches, ([from, to]) => to - from) as [number, number];
}
