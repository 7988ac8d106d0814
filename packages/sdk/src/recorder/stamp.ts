export interface Stamp<T> {
  /** At most once for each object. */
  set(object: object, value: T): void;
  get(object: object): T | undefined;
}

class Adopter {
  constructor(object: object) {
    // biome-ignore lint/correctness/noConstructorReturn: this is what makes a subclass add its fields to `object`.
    return object;
  }
}

/**
 * Keeps a value on other people's objects, in a private field. It is as fast as a property, which a WeakMap is
 * far from, and unlike a symbol it does not show when the application prints or compares its spans.
 */
export function createStamp<T>(): Stamp<T> {
  return class Stamped extends Adopter {
    #value: T;

    constructor(object: object, value: T) {
      super(object);
      this.#value = value;
    }

    static set(object: object, value: T): void {
      new Stamped(object, value);
    }

    static get(object: object): T | undefined {
      return #value in object ? object.#value : undefined;
    }
  };
}
