export interface Stamp<T> {
  set(object: object, value: T): void;
  get(object: object): T | undefined;
}

/** Keeps a value on objects, under a symbol of its own. It is much cheaper than a WeakMap, or a Map by id. */
export function createStamp<T>(): Stamp<T> {
  const key = Symbol('otel-timemory');
  return {
    set(object, value) {
      (object as { [key]?: T })[key] = value;
    },
    get: (object) => (object as { [key]?: T })[key],
  };
}
