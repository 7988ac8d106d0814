// Fastify's instrumentation is a plugin from its own makers, which the usual set of instrumentations does not have.
import { createRequire } from 'node:module';
import { messageOf } from '#core';
import { advise } from '#output';
import { FASTIFY_CURE, isLoaded } from '../diagnosis.ts';
import { findFromApplication } from './program.ts';

const PACKAGE = '@fastify/otel';

interface Fastify {
  hasRequestDecorator(name: string): boolean;
}
type Plugin = (fastify: Fastify, options: unknown, done: () => void) => void;

interface FastifyOtel {
  readonly FastifyOtelInstrumentation: { new (): { plugin(): Plugin }; prototype: { plugin(): Plugin } };
}

let ours: Plugin | undefined;

/** A second registration would throw, so the application's own does nothing on a server that has had ours. */
function load(entry: string): Plugin {
  const { FastifyOtelInstrumentation }: FastifyOtel = createRequire(entry)(entry);
  const { prototype } = FastifyOtelInstrumentation;
  const { plugin } = prototype;
  prototype.plugin = function (this: unknown): Plugin {
    return new Proxy(plugin.call(this), {
      apply: (original, self, call: Parameters<Plugin>) =>
        call[0].hasRequestDecorator('opentelemetry') ? call[2]() : Reflect.apply(original, self, call),
    });
  };
  return new FastifyOtelInstrumentation().plugin();
}

/** For each message of the `fastify.initialization` channel. An application that has loaded the plugin is left alone. */
export function instrumentFastify(message: unknown): void {
  try {
    if (!ours && isLoaded(PACKAGE)) return;
    const entry = findFromApplication(PACKAGE);
    if (entry) ours ??= load(entry);
    else advise('always', FASTIFY_CURE);
    // `register` would wait until the application's first routes have been added.
    ours?.((message as { fastify: Fastify }).fastify, undefined, () => {});
  } catch (error) {
    advise('always', `${PACKAGE} could not be turned on: ${messageOf(error)}`);
  }
}
