// The instrumentations patch what is required. These hooks let them patch what an ES module imports too.
//
// A loader does that for any package. But where Node has no in-thread hooks, a loader has a thread of its own, and every
// import() then takes a round trip to it, even of a module that is loaded. So it is used only for a package that needs it.
import { readFileSync } from 'node:fs';
import Module, { createRequire, isBuiltin, register, syncBuiltinESMExports } from 'node:module';
import { dirname, join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { quietly } from '#core';
import { findFromApplication } from './program.ts';

const LOADER = '@opentelemetry/instrumentation/hook.mjs';

interface InThreadHooks {
  register(options: { include: (string | RegExp)[] }): void;
  supportsSyncHooks(): boolean;
}

/** What `exports` in a package.json holds: a file, or a choice by subpath or by condition. */
type Exports = string | { readonly [key: string]: Exports } | undefined;

const folderPattern = (names: readonly string[]): RegExp =>
  new RegExp(`[\\\\/]node_modules[\\\\/](${names.join('|').replaceAll('.', '\\.').replaceAll('/', '[\\\\/]')})[\\\\/]`);

function importedFile(exports: Exports): string | undefined {
  if (typeof exports !== 'object' || !exports) return exports;
  const key = Object.keys(exports).find((name) => /^(\.|node|import|module-sync|default)$/.test(name));
  return key && importedFile(exports[key]);
}

/** Whether importing the package runs an ES module that does more than hand on the package's CommonJS. */
function isEsModule(name: string, entry: string): boolean {
  try {
    const main = findFromApplication(name) ?? createRequire(entry).resolve(name);
    const found = folderPattern([name]).exec(main);
    if (!found) return false;
    const folder = main.slice(0, found.index + found[0].length);
    const { type, exports } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const imported = join(folder, importedFile(exports) ?? relative(folder, main));
    if (imported === main) return type === 'module' && !main.endsWith('.cjs');
    return !readFileSync(imported, 'utf8').includes(relative(dirname(imported), main).replaceAll('\\', '/'));
  } catch (error) {
    // A package that can only be imported cannot be resolved from here.
    return (error as NodeJS.ErrnoException).code === 'ERR_PACKAGE_PATH_NOT_EXPORTED';
  }
}

/** An import loads CommonJS with `Module._load` and no parent, past the instrumentations' hook on `require`. */
function requireWhatIsImported(names: readonly string[]): void {
  const pattern = folderPattern(names);
  const apply = (load: () => unknown, self: unknown, call: [path: string, parent?: object, isMain?: boolean]) => {
    const [path, parent, isMain] = call;
    if (parent || isMain || !pattern.test(path)) return Reflect.apply(load, self, call);
    const patched: unknown = createRequire(path)(path);
    // A patch may replace the exports whole, and the import takes them from the module.
    const loaded = require.cache[path];
    if (loaded) loaded.exports = patched;
    return patched;
  };
  Reflect.set(Module, '_load', new Proxy(Reflect.get(Module, '_load'), { apply }));
}

/** Gives undefined, or throws, if this Node or the application's copy of the instrumentations is too old to have them. */
function inThreadHooks(entry: string): InThreadHooks | undefined {
  const loader = createRequire(entry).resolve(LOADER);
  if (!('registerHooks' in Module)) return undefined;
  const hooks = createRequire(loader)('import-in-the-middle/register-hooks.mjs');
  return hooks.supportsSyncHooks() ? hooks : undefined;
}

/** `entry` is that of the instrumentations, and `names` are the modules that they patch. */
export function hookImports(entry: string, names: readonly string[]): void {
  for (const name of names.filter(isBuiltin)) require(name);
  syncBuiltinESMExports();
  const packages = [...new Set(names)].filter((name) => !isBuiltin(name));
  if (packages.length > 0) requireWhatIsImported(packages);
  const esModules = packages.filter((name) => isEsModule(name, entry));
  if (esModules.length === 0) return;
  // A module that the loader wraps loses its live bindings, so it gets no other.
  const include = [...esModules, folderPattern(esModules)];
  const hooks = quietly(() => inThreadHooks(entry));
  if (hooks) hooks.register({ include });
  else register(LOADER, pathToFileURL(entry), { data: { include } });
}
