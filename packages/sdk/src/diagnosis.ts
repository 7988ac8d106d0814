// Why a profile is empty, or has one row for all its routes. Each answer rests on something seen in this process.
import { headOf } from '#host/files';
import { apiGlobals, type ProviderInternals } from './otel.ts';

/** The helpers that esbuild, webpack and Rollup put at the head of a bundle of CommonJS packages. */
const BUNDLE_HEAD =
  /__commonJS|=\{exports:\{\}\}|__webpack_(modules|require)__|__nccwpck_require__|getDefaultExportFromCjs/;
const HEAD_BYTES = 1 << 16;
const FRAMEWORKS = ['express', 'fastify', 'koa', '@hapi/hapi', 'restify', 'connect'];

export const BUNDLE_CURE =
  'The program is a bundle, and instrumentations cannot reach the packages inside one. Leave the framework and the ' +
  "database clients out of it (esbuild's --packages=external, webpack's externals), or profile the unbundled code.";

/** The start of the main script; empty if there is none. */
export const headOfScript = (path: string | undefined): string => (path && headOf(path, HEAD_BYTES)) || '';

export const isBundle = (path: string | undefined): boolean =>
  !/[\\/]node_modules[\\/]/.test(path ?? '') && BUNDLE_HEAD.test(headOfScript(path));

/** It also sees a CommonJS package that an ES module has imported. */
export function isLoaded(name: string): boolean {
  const inside = `/node_modules/${name}/`;
  return Object.keys(require.cache ?? {}).some((path) => path.replaceAll('\\', '/').includes(inside));
}

function registeredProvider(): ProviderInternals | undefined {
  const proxy: { _delegate?: ProviderInternals } | undefined = Reflect.get(apiGlobals() ?? {}, 'trace');
  return proxy?._delegate;
}

export function samplerOf(provider: ProviderInternals | undefined): object | undefined {
  return (provider?._tracerOptions ?? provider?._config)?.sampler;
}

/** What keeps any span from being recorded, whoever starts it. */
export function whySilent(provider: object | undefined = registeredProvider()): string | undefined {
  if (process.env.OTEL_SDK_DISABLED?.trim().toLowerCase() === 'true') return 'OTEL_SDK_DISABLED is true; unset it.';
  const sampler = String(samplerOf(provider));
  if (/^(parentbased_)?always_off$/.test(process.env.OTEL_TRACES_SAMPLER ?? '')) {
    return 'OTEL_TRACES_SAMPLER drops every span. Set it to always_on.';
  }
  if (/^(ParentBased\{root=)?(AlwaysOff|TraceIdRatioBased\{0)/.test(sampler)) {
    return "The provider's sampler drops some or all of the spans, and a processor sees only the rest. Use AlwaysOnSampler.";
  }
  return undefined;
}

/** For a processor that the application has made itself. */
export function whyEmpty(processor: object): string {
  const provider = registeredProvider();
  const processors = provider?._activeSpanProcessor?._spanProcessors;
  if (!provider) {
    return "No tracer provider is registered globally, so the API's tracers record nothing. Call provider.register().";
  }
  if (!processors?.includes(processor)) return 'The processor is not in the spanProcessors of the registered provider.';
  return 'The processor is in place, and nothing started a span. Load the instrumentations before their libraries.';
}

/** For a process whose server spans all lack a route. `isInstrumented` is whether we turned the instrumentations on. */
export function whyFlat(isInstrumented: boolean): string {
  if (isLoaded('@sentry/core') && !isInstrumented) {
    return 'Sentry saw no route. Call Sentry.init, with a tracesSampleRate, before the framework is loaded.';
  }
  if (isLoaded('fastify') && !isInstrumented) {
    if (isLoaded('@fastify/otel')) return '@fastify/otel saw no route. Register its plugin before the routes.';
    return "Fastify's routes need --instrument, or the plugin @fastify/otel registered before the routes.";
  }
  if (isLoaded('next')) return 'Next.js names its own routes. Turn the http instrumentation off for incoming requests.';
  const framework = FRAMEWORKS.find(isLoaded);
  if (framework && isInstrumented) {
    return `No request matched a route of ${framework}, or the instrumentations do not support its version.`;
  }
  if (framework) {
    return `The routes of ${framework} need its instrumentation, loaded before it. An ES module program also needs the loader hook.`;
  }
  if (process.env.JEST_WORKER_ID && !isInstrumented) return 'Under Jest, the routes of a framework need --instrument.';
  if (isBundle(process.argv[1])) return BUNDLE_CURE;
  return "The server uses no framework whose routes are known, so its requests share a row. Name them with --label '{name} {url.path}'.";
}
