import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { quietly } from '#core';
import { warn } from '#host/messages';
import { callSites } from '#host/runtime';
import { API_KEY } from '../otel.ts';

const SLOTS = ['trace', 'context', 'propagation'] as const;
export type Slot = (typeof SLOTS)[number];

/** Every copy of API 1.x reads a registry of a later minor version. */
const READABLE_BY_ALL = '1.999.0';

type Registry = Record<string, unknown>;

export interface Defaults {
  /** What the application sees in the slot while it has put nothing there. */
  valueOf(slot: Slot): unknown;
  /** The application has registered this, or had already. For `trace` it is the API's proxy provider. */
  registered(slot: Slot, value: object): void;
  /** The application has thrown the whole registry away. */
  cleared(): void;
}

/** Every copy of the API states its version just before the name of its registry, also in a minified bundle. */
const BUNDLED_VERSION = /["'`](1\.\d+\.\d+)["'`](?:(?!["'`]1\.\d+\.\d+["'`]).){0,8000}?opentelemetry\.js\.api\./s;

/** The version of the copy of the API that is calling, from its package or its bundle; failing both, of our own. */
function callersVersion(): string | undefined {
  const script = callSites(2, callersVersion)[1]?.getFileName() ?? '';
  // The code may be in no file.
  return (
    quietly(() => versionOf(script.startsWith('file:') ? fileURLToPath(script) : script)) ??
    quietly(() => versionOf(require.resolve('@opentelemetry/api')))
  );
}

function versionOf(path: string): string | undefined {
  const [folder] = /^.*[\\/]@opentelemetry[\\/]api[\\/]/.exec(path) ?? [];
  if (folder) return JSON.parse(readFileSync(`${folder}package.json`, 'utf8')).version;
  return BUNDLED_VERSION.exec(readFileSync(path, 'utf8'))?.[1];
}

/**
 * Gives the API's global registry defaults that the application can still replace.
 *
 * Registering a provider first would make the application's own registration fail, and silence its exporter. Wrapping
 * `setGlobalTracerProvider` misses each copy of the API that we cannot find. But every copy registers in the same four
 * steps: it assigns the registry to `globalThis`, checks that the slot is empty, checks that the version is its own,
 * and fills the slot. Reading never assigns. So accessors can show a registering copy the registry as it would be
 * without us, and show the defaults to readers.
 */
export function supplyDefaults(defaults: Defaults): void {
  const holder = globalThis as { [API_KEY]?: Registry };
  install(holder[API_KEY] ?? {}, defaults);
  // Azure Monitor, for one, deletes the property before it registers. The next access then comes to this one.
  const startAfresh = (registry: Registry = {}): Registry => {
    defaults.cleared();
    return install(registry, defaults);
  };
  Reflect.defineProperty(Object.getPrototypeOf(globalThis), API_KEY, {
    configurable: true,
    get: () => startAfresh(),
    set: startAfresh,
  });
}

function install(registry: Registry, defaults: Defaults): Registry {
  const own: Partial<Record<Slot, unknown>> = {};
  let version = registry.version as string | undefined;
  let registering = false;
  let unfilled: Slot | undefined;

  function fill(slot: Slot, value: unknown): void {
    unfilled = undefined;
    own[slot] = value;
    if (value) defaults.registered(slot, value);
  }

  /** Again before each registration, because `disable()` deletes the property. */
  function guard(slot: Slot): void {
    if (Object.getOwnPropertyDescriptor(registry, slot)?.get) return;
    fill(slot, registry[slot]);
    Object.defineProperty(registry, slot, {
      configurable: true,
      enumerable: true,
      get() {
        if (!registering) return own[slot] ?? defaults.valueOf(slot);
        if (own[slot]) registering = false;
        else unfilled = slot;
        return own[slot];
      },
      set: (value) => fill(slot, value),
    });
  }

  function afterRegistration(): void {
    registering = false;
    if (!unfilled) return;
    warn(
      `the application could not register its own OpenTelemetry ${unfilled}: its @opentelemetry/api is not version ${version}. ` +
        'If the API is bundled, add TimemorySpanProcessor to the provider in place of preloading',
    );
    unfilled = undefined;
  }

  Object.defineProperty(registry, 'version', {
    configurable: true,
    enumerable: true,
    get() {
      if (!registering) return own.trace ? version : READABLE_BY_ALL;
      registering = false;
      version ??= callersVersion();
      return version;
    },
  });
  for (const slot of SLOTS) guard(slot);
  Object.defineProperty(globalThis, API_KEY, {
    configurable: true,
    get: () => registry,
    set(assigned: Registry | undefined) {
      if (assigned !== registry) {
        defaults.cleared();
        install(assigned ?? {}, defaults);
        return;
      }
      for (const slot of SLOTS) guard(slot);
      registering = true;
      Promise.resolve().then(afterRegistration);
    },
  });
  return registry;
}
