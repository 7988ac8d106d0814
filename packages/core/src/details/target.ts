import { detached } from '../label.ts';

/** Stands for a segment that is not a word. */
const ANY = '*';
/** Stands for every segment at a place that had too many words. It is stored so, that a merge may know, and shown as `*`. */
export const CROWDED = '**';
const MAX_WORDS = 8;
const MAX_SEGMENTS = 12;
const MAX_PLACES = 4096;

/** A segment that is not a lower-case word or a version. */
const VALUE_SEGMENT = /\/(?!(?:[a-z][a-z-]{0,23}|v\d{1,2}(?:\.\d{1,2}){0,2}(?:(?:alpha|beta)\d?)?)(?![^/]))[^/]+/g;
const BEFORE_QUERY = /[^?#]{0,2048}/y;
const URL_PARTS = /^(?:[a-z][a-z\d+.-]*:\/\/)?([^/]*)(.*)/is;
const PEER = /^(?:[\w.-]{1,253}|\[[\da-f:.]{2,45}\])(?::\d{1,5})?$/i;

/** A host with its port, unless that is a default one. Empty for text that is no host. */
export function peerOf(host: string, port = ''): string {
  const named = /^[\da-f]*:[\da-f]*:/i.test(host) ? `[${host}]` : host;
  const peer = port === '' || /:\d+$/.test(named) ? named : `${named}:${port}`;
  return PEER.test(peer) ? peer.toLowerCase().replace(/:(?:80|443)$/, '') : '';
}

/** The URL up to its query. If it was cut for its length, the cut is marked, so that no part passes for a host or a word. */
export function withoutQuery(url: string): string {
  BEFORE_QUERY.lastIndex = 0;
  BEFORE_QUERY.test(url);
  const end = BEFORE_QUERY.lastIndex;
  return end === url.length || url[end] === '?' || url[end] === '#' ? url.slice(0, end) : `${url.slice(0, end)} `;
}

/** The peer and the path of a URL with no query, which may lack its scheme or its host. A user and password are left out. */
export function splitUrl(url: string): { peer: string; path: string } {
  const [, authority, path] = URL_PARTS.exec(url) as RegExpExecArray;
  // A password may hold a slash that should have been escaped.
  if (/^[^:@[]*:[^@\d][^@]*$/.test(authority)) return { peer: '', path: '' };
  return { peer: peerOf(authority.slice(authority.lastIndexOf('@') + 1)), path };
}

/** A URL with no query, with `*` for each segment of its path that may be a value. */
export function starredUrl(url: string): string {
  const slash = url.indexOf('/');
  const pathAt = url[slash + 1] === '/' && url[slash - 1] === ':' ? url.indexOf('/', slash + 2) : slash;
  return pathAt < 0 ? url : url.slice(0, pathAt) + url.slice(pathAt).replace(VALUE_SEGMENT, `/${ANY}`);
}

/**
 * Finds the places in URLs that hold names. `alice` and `orders` look alike, but a place where many different words
 * turn up holds values. A place is known by the peer and the segments before it.
 */
export class TargetWords {
  /** Rises whenever a place turns out to be crowded, which may change the answers for earlier targets. */
  crowdedPlaces = 0;
  private readonly places = new Map<string, Set<string> | typeof CROWDED>();
  private readonly maxPlaces: number;

  /** Past the cap, every new place counts as crowded. */
  constructor(maxPlaces = MAX_PLACES) {
    this.maxPlaces = maxPlaces;
  }

  /** Learns the words of a peer with the shape of a path, and gives it back with `**` at each crowded place. */
  generalise(target: string): string {
    const [peer, first, ...segments] = target.split('/', MAX_SEGMENTS + 2);
    if (segments.length === 0) return target;
    let place = `${peer}/${first}`;
    for (const segment of segments) place += `/${this.isCrowded(place, segment) ? CROWDED : segment}`;
    return place;
  }

  private isCrowded(place: string, segment: string): boolean {
    if (segment === '') return false;
    let words = this.places.get(place);
    if (words === CROWDED) return true;
    if (segment === ANY || words?.has(segment)) return false;
    if (!words) {
      if (this.places.size >= this.maxPlaces) return true;
      words = new Set();
      this.places.set(detached(place), words);
    }
    if (segment !== CROWDED && words.add(detached(segment)).size <= MAX_WORDS) return false;
    this.places.set(place, CROWDED);
    this.crowdedPlaces++;
    return true;
  }
}
