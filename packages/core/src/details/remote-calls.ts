import { CLIENT } from '../engine/flags.ts';
import { interned } from '../label.ts';
import { Memo } from '../memo.ts';
import { type Attributes, first, HOST, NAME, PATH, PORT, URL } from './attributes.ts';
import type { CallKind } from './call-kind.ts';
import { digest } from './digest.ts';
import { callFacts, type Effect, type Facts } from './facts.ts';
import { TEMPLATE_TARGET, UNPROVEN_TARGET, URL_TARGET } from './key.ts';
import { peerOf, splitUrl, withoutQuery } from './url.ts';
import { ANY, ownNameIn, picksOne, segmentsOf, shapeOfPath, withoutIds } from './url-words.ts';

const OPERATION = ['graphql.operation.name', 'gen_ai.operation.name', 'rpc.method'];
const OTHERS = ['url.query', 'url.template', 'rpc.service', 'http.request.method', 'http.method'];

/** Calls over HTTP and RPC. Any client's span may have a peer, so this kind is the last to be tried. */
export const targets: CallKind<'target'> = {
  name: 'target',
  letters: URL_TARGET + TEMPLATE_TARGET + UNPROVEN_TARGET,
  attributes: [URL, PATH, HOST, PORT, OPERATION, OTHERS].flat(),
  isMadeBy: (_, kind) => kind === CLIENT,
  createReader: () => new RemoteCalls(),
};

const MAX_TEMPLATE_LENGTH = 256;
const MAX_URL_READ = 2048;
/** A place in a URL at which more different words have been seen holds values. */
const MAX_WORDS = 48;
const MAX_PLACES = 512;

/** Endpoints at which the body says what is called. */
const DISPATCHER = /^\/?$|\/(?:graphql|gql|rpc|jsonrpc|soap|query|api)\/?$/i;
const STEP_PATH = /\/(?:chat\/completions|v1\/(?:messages|responses)|scroll)$|generateContent$/i;
const STEP_OPERATION = /^(?:chat|text_completion|generate_content|invoke_agent)$/;
/** Asks for a later page of a list, or for an answer that is meant to be held back. */
const STEP_QUERY =
  /[?&](?:page(?:_?n\w+|\[number\])?=(?![01](?:&|$))|\$?(?:offset|skip|start(?:at|_?index)?)=[1-9]|[\w.-]*(?:cursor|after|before|marker|continuation\w*|(?:page|next)[_-]?token)=[^&]|(?:wait\w*|watch|long_?poll)=)/i;
/** The values of a query, but for those that say what is called. */
const QUERY_VALUES = /(?<![?&](?:action|method|op|operation(?:name)?))=[^&]*/gi;

interface Endpoint {
  readonly detail: string;
  readonly identity: number;
  readonly isDispatcher: boolean;
  readonly isStep: boolean;
}

class RemoteCalls {
  /** By a URL without its ids, and before it the host and port where the URL has none. */
  private readonly byUrl = new Memo((url) => this.ofUrl(url));
  private readonly byTemplate = new Memo((target) =>
    endpointOf(TEMPLATE_TARGET + target, target, splitUrl(target).path),
  );
  /** By the peer and the segments before a place: digests of the words that have been seen there. */
  private readonly places = new Memo(() => new Set<number>(), MAX_PLACES);

  read(attributes: Attributes): Facts | undefined {
    const full = attributes['url.full'] ?? attributes['http.url'];
    const given = typeof full === 'string' ? full : first(attributes, PATH) + queryOf(attributes);
    const url = withoutQuery(given);
    const endpoint = this.endpointFor(attributes, url);
    if (!endpoint) return undefined;

    const method = attributes['http.request.method'] ?? attributes['http.method'] ?? 'GET';
    const query = given.slice(url.length, MAX_URL_READ);
    const named =
      attributes['graphql.operation.name'] ?? attributes['gen_ai.operation.name'] ?? attributes['rpc.method'];
    const operation = typeof named === 'string' && NAME.test(named) ? named : '';
    // Only these methods have all their values in the URL.
    const isRead = url !== '' && (method === 'GET' || method === 'HEAD');
    const isStep = endpoint.isStep || (operation !== '' && STEP_OPERATION.test(operation));
    const isPage = query !== '' && STEP_QUERY.test(query);
    const effect: Effect = isStep ? 'step' : isPage ? 'page' : isRead ? 'read' : 'write';
    if (endpoint.isDispatcher && !operation && !(isRead && query)) return callFacts(endpoint.detail, effect);
    const identity = digest(query.replace(QUERY_VALUES, ''), digest(`${method}${operation}`, endpoint.identity));
    const values = isRead && given.length <= MAX_URL_READ ? digest(isPage ? url : given) : undefined;
    return callFacts(endpoint.detail, effect, identity, values);
  }

  private endpointFor(attributes: Attributes, url: string): Endpoint | undefined {
    const hasPeer = url !== '' && url[0] !== '/';
    const peer = hasPeer ? '' : peerOf(first(attributes, HOST), first(attributes, PORT));
    const template = attributes['url.template'] ?? (url === '' ? rpcPathOf(attributes) : '');
    if (typeof template !== 'string' || template === '') {
      const slash = url.indexOf('/');
      const pathAt = url[slash + 1] === '/' && url[slash - 1] === ':' ? url.indexOf('/', slash + 2) : slash;
      return this.byUrl.get(peer + (pathAt < 0 ? url : url.slice(0, pathAt) + withoutIds(url.slice(pathAt))));
    }
    const { path } = splitUrl(withoutQuery(/^\/|:\/\//.test(template) ? template : `/${template}`));
    return this.byTemplate.get((peer || splitUrl(url).peer) + path.slice(0, MAX_TEMPLATE_LENGTH).toWellFormed());
  }

  private ofUrl(url: string): Endpoint | undefined {
    const { peer, path } = splitUrl(url);
    if (peer + path === '') return undefined;
    const segments = segmentsOf(path);
    let call = peer;
    for (let place = 1; place < segments.length; place++) {
      if (segments[place] !== ANY && picksOne(segments, place, this.isCrowded(call, segments[place]))) {
        segments[place] = ANY;
      }
      call += `/${segments[place]}`;
    }
    const name = ownNameIn(segments);
    const shape = shapeOfPath(segments, (place) => place === name);
    return endpointOf((name < 0 ? URL_TARGET : UNPROVEN_TARGET) + peer + shape, call, path);
  }

  private isCrowded(place: string, word: string): boolean {
    const words = this.places.get(place);
    // What was remembered of the earlier words at the place no longer holds.
    if (words.size <= MAX_WORDS && words.add(digest(word)).size > MAX_WORDS) this.byUrl.clear();
    return words.size > MAX_WORDS;
  }
}

function endpointOf(detail: string, call: string, path: string): Endpoint {
  return {
    detail: interned(detail),
    identity: digest(call),
    isDispatcher: DISPATCHER.test(path),
    isStep: STEP_PATH.test(path),
  };
}

function queryOf(attributes: Attributes): string {
  const query = attributes['url.query'];
  return typeof query === 'string' && query !== '' && attributes['url.path'] ? `?${query}` : '';
}

/** gRPC's own path. */
function rpcPathOf(attributes: Attributes): string {
  const method = first(attributes, ['rpc.method']);
  return method && [first(attributes, ['rpc.service']), method].filter(Boolean).join('/');
}
