// The usual set of instrumentations has none for Fastify. A plugin from its own makers gives spans for hooks and handlers.
// Without that, the server's span still gets its route.

import type { ServerResponse } from 'node:http';
import { createRequire } from 'node:module';
import { context, SpanKind, SpanStatusCode, trace } from '@opentelemetry/api';
import { getRPCMetadata, RPCType, setRPCMetadata } from '@opentelemetry/core';
import { messageOf } from '#core';
import { advise } from '#output';
import { isLoaded } from '../diagnosis.ts';
import { findFromApplication } from './program.ts';

const PACKAGE = '@fastify/otel';

interface Request {
  readonly method: string;
  readonly routeOptions?: { readonly url?: string };
  /** `inject` makes one that has this field. */
  readonly raw: { readonly _lightMyRequest?: unknown };
}
type Reply = { readonly raw: ServerResponse };

/** A test's `inject` passes no HTTP server, so it gets the span that one would make, as if it had come from afar. */
function serveInjected({ method, routeOptions }: Request, { raw }: Reply, done: () => void): void {
  const route = routeOptions?.url;
  const caller = trace.getActiveSpan()?.spanContext();
  const parent = caller ? trace.setSpanContext(context.active(), { ...caller, isRemote: true }) : context.active();
  const options = { kind: SpanKind.SERVER, attributes: { 'http.request.method': method, 'http.route': route } };
  const span = trace.getTracer('otel-timemory').startSpan(route ? `${method} ${route}` : method, options, parent);
  raw.once('close', () =>
    span.setStatus({ code: raw.statusCode >= 500 ? SpanStatusCode.ERROR : SpanStatusCode.UNSET }).end(),
  );
  context.with(setRPCMetadata(trace.setSpan(parent, span), { type: RPCType.HTTP, span, route }), done);
}

/** The http instrumentation names its span after this. A hook also sees the requests that never reach their handler. */
function nameRoute(request: Request, reply: Reply, done: () => void): void {
  const server = getRPCMetadata(context.active());
  if (request.raw._lightMyRequest) {
    serveInjected(request, reply, done);
    return;
  }
  if (server?.type === RPCType.HTTP) {
    server.route ??= request.routeOptions?.url;
    // The instrumentation would set it only at the end, which a request that hangs never gets to.
    server.span.setAttributes({ 'http.route': server.route });
  }
  done();
}

interface Fastify {
  hasRequestDecorator(name: string): boolean;
  addHook(name: 'onRequest', hook: typeof nameRoute): void;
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

/** For each message of the `fastify.initialization` channel. An application that has loaded the plugin is left to register it. */
export function instrumentFastify(message: unknown): void {
  const { fastify } = message as { fastify: Fastify };
  try {
    fastify.addHook('onRequest', nameRoute);
    const entry = (ours || !isLoaded(PACKAGE)) && findFromApplication(PACKAGE);
    if (!entry) return;
    ours ??= load(entry);
    // `register` would wait until the application's first routes have been added.
    ours(fastify, undefined, () => {});
  } catch (error) {
    advise('always', `Fastify could not be instrumented: ${messageOf(error)}`);
  }
}
