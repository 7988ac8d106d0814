// The instrumentations patch a module as Node's `require` loads it. That misses the modules that Jest loads by itself,
// and those that were loaded before them. These are handed to them here.
import { createRequire, isBuiltin } from 'node:module';
import { normalize } from 'node:path';
import { groupsByKey, quietly } from '#core';

interface ModuleDefinition {
  readonly name: string;
}

/** `_onRequire` is private to OpenTelemetry's base class. It checks the module's version, and applies the patch. */
export interface Instrumentation {
  getModuleDefinitions?(): ModuleDefinition[];
  _onRequire?(definition: ModuleDefinition, exports: unknown, name: string, folder: string): unknown;
  disable(): void;
}

const PACKAGE_FILE = /^(.*\/node_modules\/((?:@[^/]+\/)?[^/]+))\/(.+)$/;

const packageNameOf = (specifier: string): string => /^(?:@[^/]+\/)?[^/]+/.exec(specifier)?.[0] ?? '';

export class Patcher {
  /** By the name of a package. */
  private readonly targets: Map<string, { instrumentation: Instrumentation; definition: ModuleDefinition }[]>;
  /** By a module's own exports: what its patches made of them. */
  private readonly patched = new WeakMap<object, unknown>();

  constructor(instrumentations: readonly Instrumentation[]) {
    const all = instrumentations.flatMap((instrumentation) =>
      (instrumentation.getModuleDefinitions?.() ?? []).map((definition) => ({ instrumentation, definition })),
    );
    this.targets = groupsByKey(all, ({ definition }) => packageNameOf(definition.name));
    for (const name of this.targets.keys()) if (isBuiltin(name)) this.targets.delete(name);
  }

  /** The package that a file belongs to, if that has an instrumentation. */
  packageOf(path: string): string | undefined {
    const name = PACKAGE_FILE.exec(path.replaceAll('\\', '/'))?.[2];
    return name !== undefined && this.targets.has(name) ? name : undefined;
  }

  isTarget(specifier: string): boolean {
    return this.targets.has(packageNameOf(specifier));
  }

  /** The exports of a module that has finished loading, patched once. */
  patch(path: string, exports: unknown): unknown {
    const [, folder, name = '', file] = PACKAGE_FILE.exec(path.replaceAll('\\', '/')) ?? [];
    const targets = this.targets.get(name);
    if (!targets || Object(exports) !== exports) return exports;
    const known = this.patched.get(exports as object);
    if (known) return known;
    const isMain = resolveFrom(path, name) === path;
    let result = exports;
    for (const { instrumentation, definition } of targets) {
      const asRequired = isMain && definition.name === name ? name : normalize(`${name}/${file}`);
      result = instrumentation._onRequire?.(definition, result, asRequired, folder) ?? result;
    }
    // A main module often hands on an inner one's exports, and must still get its own patch.
    if (isMain) this.patched.set(exports as object, result);
    return result;
  }
}

export function resolveFrom(path: string, specifier: string): string | undefined {
  return quietly(() => createRequire(path).resolve(specifier));
}
