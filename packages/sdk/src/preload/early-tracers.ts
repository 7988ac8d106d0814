import { existsSync } from 'node:fs';
import type { TracerProvider } from '@opentelemetry/api';

/** What the API registers for a provider: a proxy, which is given the provider just afterwards. */
export interface ProxyProvider {
  _delegate?: TracerProvider;
  setDelegate(provider: TracerProvider): void;
}

const API_ENTRY = /[\\/]@opentelemetry[\\/]api[\\/](build[\\/]src[\\/]index\.js|dist[\\/]index\.cjs)$/;

/**
 * A tracer that was taken while there was no provider waits on its own copy of the API, not on the global registry.
 * This points each loaded copy at `provider`. Call it before the registry has defaults.
 */
export function wakeEarlyTracers(provider: TracerProvider): void {
  const entries = Object.keys(require.cache).filter((path) => API_ENTRY.test(path));
  // From API 1.10, ES modules get a second instance, which no cache lists.
  for (const entry of [...entries, ...entries.map((path) => path.replace(/\.cjs$/, '.mjs')).filter(existsSync)]) {
    try {
      const proxy: ProxyProvider = require(entry).trace.getTracerProvider();
      if (!proxy._delegate) proxy.setDelegate(provider);
    } catch {
      // That copy is still loading, so it has handed out no tracer.
    }
  }
}
