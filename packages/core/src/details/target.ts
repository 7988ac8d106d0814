import { detached } from '../label.ts';

/** Stands for a segment that is not a word. */
const ANY = '*';
/** Stands for every segment at a place that had too many words. It is stored so, that a merge may know, and shown as `*`. */
export const CROWDED = '**';
const MAX_WORDS = 8;
const MAX_SEGMENTS = 12;
const MAX_URL_READ = 2048;
const MAX_PLACES = 4096;

const WORD_OR_VERSION = /^(?:[a-z][a-z-]{0,23}|v\d{1,2}(?:\.\d{1,2}){0,2}(?:(?:alpha|beta)\d?)?)$/;
const URL_PARTS = /^(?:[a-z][a-z\d+.-]*:\/\/)?([^/?#]*)([^?#]*)(.*)/is;
const PEER = /^(?:[\w.-]{1,253}|\[[\da-f:.]{2,45}\])(?::\d{1,5})?$/i;

/** A host with its port, unless that is a default one. Empty for text that is no host. */
export function peerOf(host: string, port = ''): string {
  const named = /^[\da-f]*:[\da-f]*:/i.test(host) ? `[${host}]` : host;
  const peer = port === '' || /:\d+$/.test(named) ? named : `${named}:${port}`;
  return PEER.test(peer) ? peer.toLowerCase().replace(/:(?:80|443)$/, '') : '';
}

/** The peer and the path of a URL, which may lack its scheme or its host. The user, password and query are left out. */
export function splitUrl(url: string): { peer: string; path: string } {
  const [, authority, path, rest] = URL_PARTS.exec(url.slice(0, MAX_URL_READ)) as RegExpExecArray;
  // The authority may have been cut short of its @, or a password may hold a character that should have been escaped.
  const mayBeCredentials =
    path + rest === '' ? url.length > MAX_URL_READ : /^[^:]*:\D/.test(authority) && !/[@\]]/.test(authority);
  if (mayBeCredentials) return { peer: '', path: '' };
  return { peer: peerOf(authority.slice(authority.lastIndexOf('@') + 1)), path };
}

/** The path with `*` for each segment that may be a value. */
export function shapeOfPath(path: string): string {
  const segments = path.split('/', MAX_SEGMENTS + 2).slice(1);
  let shape = '';
  for (const [i, segment] of segments.entries()) {
    shape += `/${i < MAX_SEGMENTS && (segment === '' || WORD_OR_VERSION.test(segment)) ? segment : ANY}`;
  }
  return shape;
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
    const [peer, first, ...segments] = target.split('/');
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
