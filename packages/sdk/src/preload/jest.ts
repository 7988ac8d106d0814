// Jest loads a test's modules with a runtime of its own, past the instrumentations' hook on `require`.
import Module from 'node:module';
import { type Patcher, resolveFrom } from './patching.ts';

/** `requireModule` is the method that Jest's own subclasses extend. Mocks do not pass through it. */
interface Runtime {
  requireModule(from: string, name?: string, ...rest: unknown[]): unknown;
}

const RUNTIME_FILE = /[\\/]node_modules[\\/]jest-runtime[\\/]build[\\/]index\.js$/;

function extend(runtime: Runtime, patcher: Patcher): void {
  const { requireModule } = runtime;
  const loading = new Set<string>();
  const done = new WeakMap<Runtime, Map<string, { own: unknown; patched: unknown }>>();
  runtime.requireModule = function (this: Runtime, from, name, ...rest) {
    const mayBeTarget = name !== undefined && (patcher.isTarget(name) || (name[0] === '.' && patcher.packageOf(from)));
    const path = mayBeTarget ? resolveFrom(from, name) : undefined;
    // In a circle of requires, a module's exports are not whole yet.
    if (path === undefined || loading.has(path)) return requireModule.call(this, from, name, ...rest);
    loading.add(path);
    try {
      const own = requireModule.call(this, from, name, ...rest);
      const modules = done.get(this) ?? new Map();
      done.set(this, modules);
      if (modules.get(path)?.own !== own) modules.set(path, { own, patched: patcher.patch(path, own) });
      return modules.get(path).patched;
    } finally {
      loading.delete(path);
    }
  };
}

/** Has the instrumentations reach the modules of Jest's tests, whether Jest is loaded already or comes later. */
export function instrumentJest(patcher: Patcher): void {
  const extendOnce = (): boolean => {
    const path = Object.keys(require.cache).find((each) => RUNTIME_FILE.test(each));
    const runtime: Runtime | undefined = path && require.cache[path]?.exports.default?.prototype;
    if (runtime) extend(runtime, patcher);
    return Boolean(runtime);
  };
  if (extendOnce()) return;
  let isExtended = false;
  Module.prototype.require = new Proxy(Module.prototype.require, {
    apply(original, self, call) {
      const exports = Reflect.apply(original, self, call);
      if (!isExtended && call[0] === 'jest-runtime') isExtended = extendOnce();
      return exports;
    },
  });
}
