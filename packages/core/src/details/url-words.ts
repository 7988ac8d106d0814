// Which segments of a URL's path may be stored. `alice` and `orders` look alike, so a word stays only with a reason.

/** Stands for a segment that may be a value. */
export const ANY = '*';
const MAX_SEGMENTS = 13;

const setOf = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/));

/** What follows one of these picks one of them. */
const COLLECTIONS = setOf(`
  accounts articles authors books buckets carts categories channels comments companies contacts customers devices
  documents events files groups images invoices issues items jobs members messages models orders organizations orgs
  payments people posts products profiles projects repos repositories reviews sessions subscriptions tags tasks teams
  tenants tickets topics transactions users`);
const OTHER_WORDS = setOf(`
  _bulk _count _doc _msearch _search account add address addresses admin all assets auth authorize balance batch billing
  bulk callback cancel cart catalog charge charges chat check checkout completions config confirm content count create
  current customer data delete detail details download email embeddings export feed get graphql health healthz history
  home import index info inventory item keys latest list login logout logs me messages meta metadata metrics new
  notifications oauth oauth2 offers order pay payment permissions ping preferences price prices product profile query
  rates ready recommendations refresh refund refunds register report reports reset responses roles route scroll search
  send services session settings shipping signup stats status stock stream submit summary sync token tokens update upload
  user userinfo validate verify version webhook webhooks`);
/** These come before the word that names what is called. */
const PREFIX = /^(?:api|rest|rpc|trpc|internal|public|v\d{1,2}(?:\.\d{1,2}){0,2}(?:(?:alpha|beta)\d?)?|)$/;
/** The form of a name in an API: `orders`, `getCart`, `user_profile`, `chat.postMessage`. A token has more capitals. */
const NAME_FORM = /^(?=.{1,32}$)[A-Z]?[a-z_.-]+(?:[A-Z][a-z_.-]+){0,4}$/;
const VERB = /^(?:get|list|create|update|delete|find|fetch|search|set|add|remove)[A-Z_-]/;
/** A route's own way to say "any value", in the frameworks' several notations. */
const PARAMETER = /^[:{[<*]/;
/** A segment that is an id by its form: it has a digit, or a sign that no name has. */
const ID_SEGMENT =
  /\/(?!(?:v\d{1,2}(?:\.\d{1,2}){0,2}(?:(?:alpha|beta)\d?)?|oauth2)(?![^/]))[a-z_.-]*[^a-z_./-][^/]*/gi;

const isCommon = (word: string): boolean => COLLECTIONS.has(word) || OTHER_WORDS.has(word) || PREFIX.test(word);

export const segmentsOf = (path: string): string[] => path.split('/', MAX_SEGMENTS + 1);
export const isParameter = (segment: string): boolean => PARAMETER.test(segment);

/** The place of the word that names what is called, if that is no common word but has the form of a name. Else -1. */
export function ownNameIn(segments: readonly string[]): number {
  const place = segments.findIndex((segment) => !PREFIX.test(segment));
  return place >= 0 && !isCommon(segments[place]) && NAME_FORM.test(segments[place]) ? place : -1;
}

/** The path with `*` for each segment but the common words, and those at the places that `keeps` accepts. */
export function shapeOfPath(segments: readonly string[], keeps: (place: number) => boolean = () => false): string {
  return segments.map((segment, place) => (isCommon(segment) || keeps(place) ? segment : ANY)).join('/');
}

/** A path, or all of a URL from its path on, with `*` for each segment that is plainly an id. */
export const withoutIds = (path: string): string => path.replace(ID_SEGMENT, `/${ANY}`);

/** Whether a word picks one of many things, as `alice` does in `/users/alice`, and so is a value of the call. */
export function picksOne(segments: readonly string[], place: number, isCrowded: boolean): boolean {
  const word = segments[place];
  return !isCommon(word) && !VERB.test(word) && (isCrowded || COLLECTIONS.has(segments[place - 1]));
}
