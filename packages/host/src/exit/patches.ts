// Node has no event for these two moments, so they are caught by wrapping its methods, for no longer than needed.
import { constants } from 'node:os';

type Method = (...call: unknown[]) => unknown;

/** Returns the undoing, which leaves the wrapper in place if someone else has wrapped it in turn. */
function wrap(name: 'emit' | 'kill' | 'reallyExit', around: (proceed: () => unknown, call: unknown[]) => unknown) {
  const original: Method = Reflect.get(process, name);
  const wasOwn = Object.hasOwn(process, name);
  function wrapper(this: unknown, ...call: unknown[]): unknown {
    return around(() => original.apply(this, call), call);
  }
  Reflect.set(process, name, wrapper);
  return (): void => {
    if (Reflect.get(process, name) !== wrapper) return;
    if (wasOwn) Reflect.set(process, name, original);
    else Reflect.deleteProperty(process, name);
  };
}

/**
 * Calls `last` after the `exit` listeners. Being the last of them would not do: one that throws, or that calls
 * `process.exit()`, keeps the later ones from running.
 */
export function afterExitListeners(last: () => void): { readonly isEmitting: boolean; remove(): void } {
  const patch = {
    isEmitting: false,
    remove: wrap('emit', (emit, [event]) => {
      if (event !== 'exit') return emit();
      patch.isEmitting = true;
      const unwrap = wrap('reallyExit', (exit) => {
        last();
        return exit();
      });
      try {
        return emit();
      } finally {
        patch.isEmitting = false;
        unwrap();
        last();
      }
    }),
  };
  return patch;
}

/** Calls `last` before the process sends a signal to itself or its group, as handlers do to die of it. Returns the undoing. */
export function beforeKillingSelf(last: (signal: string) => void): () => void {
  return wrap('kill', (kill, [pid, signal = 'SIGTERM']) => {
    if (pid === 0 || Math.abs(Number(pid)) === process.pid) {
      last(Object.entries(constants.signals).find(([, number]) => number === signal)?.[0] ?? String(signal));
    }
    return kill();
  });
}
