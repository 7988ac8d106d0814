const MAX_LENGTH = 2048;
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
  // An index of -1 becomes the largest of all.
  const end = Math.min(url.indexOf('?') >>> 0, url.indexOf('#') >>> 0, url.length, MAX_LENGTH);
  return end === url.length || url[end] === '?' || url[end] === '#' ? url.slice(0, end) : `${url.slice(0, end)} `;
}

/** The peer and the path of a URL with no query, which may lack its scheme or its host. A user and password are left out. */
export function splitUrl(url: string): { peer: string; path: string } {
  const [, authority, path] = URL_PARTS.exec(url) as RegExpExecArray;
  // A password may hold a slash that should have been escaped.
  if (/^[^:@[]*:[^@\d][^@]*$/.test(authority)) return { peer: '', path: '' };
  return { peer: peerOf(authority.slice(authority.lastIndexOf('@') + 1)), path };
}
