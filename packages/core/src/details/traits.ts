// The application's own attributes, such as a tenant or a plan, may tell slow requests from the others. Their values
// may not be stored, so each is reduced to one of a few buckets, from which it cannot be had back.
import { Memo } from '../memo.ts';
import type { Attributes } from './attributes.ts';
import { digest } from './digest.ts';

const TRAIT_BUCKETS = 32;
const MAX_TRAITS = 8;

/** The namespaces of OpenTelemetry's conventions and of the instrumentations, and the tags of older tracers. */
const OF_LIBRARY =
  /^(?:(?:http(?!\.request\.header\.)|url|net|network|server|client|peer|db|rpc|messaging|graphql(?!\.operation\.name)|gen_ai|code|error|exception|otel|thread|tls|dns|span|sampler|internal|user_agent|timemory|sentry|aws|express|router|fastify|hook|plugin|koa|hapi|nestjs|next|knex|connect|restify)\.|(?:component|error)$)/;

const traitKeys = new Memo((key) => /^[a-z_][\w.-]{0,63}$/i.test(key) && !OF_LIBRARY.test(key));

export const isTrait = (key: string): boolean => traitKeys.get(key);

export function traitsOf(attributes: Attributes): Record<string, number> | undefined {
  let traits: Record<string, number> | undefined;
  let count = 0;
  for (const key in attributes) {
    if (!isTrait(key) || count++ >= MAX_TRAITS) continue;
    traits ??= {};
    traits[key] = (digest(String(attributes[key]).slice(0, 64)) >>> 20) % TRAIT_BUCKETS;
  }
  return traits;
}
