import { InputError } from './input-error.ts';

export const damaged = (cause: string): InputError =>
  new InputError(`the profile is damaged: ${cause}. Record it again, or restore it from a copy`);

/**
 * A part of a stored profile's JSON, which is checked as it is read. Each method throws an InputError that names the
 * place. Nodes are not checked by a schema library, whose copy of every node took longer than all the rest of a merge.
 */
export class Stored {
  readonly value: unknown;
  private readonly key: string | number;
  private readonly parent: Stored | undefined;

  constructor(value: unknown, key: string | number, parent?: Stored) {
    this.value = value;
    this.key = key;
    this.parent = parent;
  }

  /** A field of an object, or an item of a list. */
  at(key: string | number): Stored {
    return new Stored(this.fields[key], key, this);
  }

  /** Undefined if the field is left out. */
  optional(key: string): Stored | undefined {
    const value = this.fields[key];
    return value === undefined ? undefined : new Stored(value, key, this);
  }

  list<T>(read: (item: Stored, position: number) => T): T[] {
    const { value } = this;
    if (!Array.isArray(value)) return this.fail('a list');
    const items: T[] = [];
    for (let i = 0; i < value.length; i++) items.push(read(new Stored(value[i], i, this), i));
    return items;
  }

  /** A list of finite numbers that passes the test. */
  numbers(expected: string, test: (numbers: number[]) => boolean): number[] {
    const { value } = this;
    if (!Array.isArray(value)) return this.fail(expected);
    for (let i = 0; i < value.length; i++) if (!Number.isFinite(value[i])) this.fail(expected);
    return test(value) ? value : this.fail(expected);
  }

  text(): string {
    return typeof this.value === 'string' ? this.value : this.fail('text');
  }

  flag(): boolean {
    return typeof this.value === 'boolean' ? this.value : this.fail('true or false');
  }

  number(): number {
    return Number.isFinite(this.value) ? (this.value as number) : this.fail('a number');
  }

  amount(): number {
    const number = this.number();
    return number >= 0 ? number : this.fail('0 or more');
  }

  whole(): number {
    const number = this.amount();
    return Number.isInteger(number) ? number : this.fail('a whole number');
  }

  /** Adds each of these fields to the target's. */
  addSumsTo<Name extends string>(target: Record<Name, number>, names: readonly Name[]): void {
    const { fields } = this;
    for (const name of names) if (fields[name] !== undefined) target[name] += this.at(name).amount();
  }

  fail(expected: string): never {
    throw damaged(`at ${this.place}: expected ${expected}`);
  }

  get fields(): Record<string, unknown> {
    const { value } = this;
    return typeof value === 'object' && value !== null ? (value as Record<string, unknown>) : this.fail('an object');
  }

  private get place(): string {
    return this.parent ? `${this.parent.place}.${this.key}` : String(this.key);
  }
}

/** The counterpart of `addSumsTo`. A sum of 0 is left out. */
export function storeSums<Name extends string>(source: Record<Name, number>, names: readonly Name[]): object {
  const stored: Partial<Record<Name, number>> = {};
  for (const name of names) if (source[name]) stored[name] = source[name];
  return stored;
}
