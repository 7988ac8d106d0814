import type { CallTree } from '#core';
import { restoreTree, storeNode } from '#core';

const NO_TEXT = -1;
/** Up to this length, a loop beats a call into Buffer. */
const SHORT_TEXT = 64;
const SPAN_ID_LENGTH = 16;

/** Appends numbers and texts to shared memory. Writes past the end are lost harmlessly, as on any typed array. */
export class SlotWriter {
  readonly slots: Float64Array;
  position = 0;
  private readonly units: Uint16Array;
  private readonly numbers = new Map<string, number>();
  private readonly names: string[] = [];

  constructor(buffer: SharedArrayBuffer) {
    this.slots = new Float64Array(buffer);
    this.units = new Uint16Array(buffer);
  }

  put(value: number): void {
    this.slots[this.position++] = value;
  }

  /** Its length, then its UTF-16 units, four to a slot. */
  putText(text: string): void {
    const { units } = this;
    this.put(text.length);
    const at = 4 * this.position;
    this.position += (text.length + 3) >> 2;
    if (text.length <= SHORT_TEXT) for (let i = 0; i < text.length; i++) units[at + i] = text.charCodeAt(i);
    else if (this.position <= this.slots.length) Buffer.from(units.buffer).write(text, 2 * at, 'utf16le');
  }

  /** For a text that comes again and again: its number, and the first time the text itself. A right guess saves a look-up. */
  putName(text: string | undefined, guess = 0): number {
    const { names } = this;
    const number = text === undefined ? NO_TEXT : names[guess] === text ? guess : this.numbers.get(text);
    this.put(number ?? names.length);
    if (number !== undefined || text === undefined) return number ?? NO_TEXT;
    this.numbers.set(text, names.length);
    this.putText(text);
    return names.push(text) - 1;
  }

  putJson(value: unknown): void {
    this.putText(JSON.stringify(value));
  }

  putTree(tree: CallTree | undefined): void {
    this.putJson(Array.from(tree?.walk() ?? [], (node) => ({ ...storeNode(node), firstSeen: node.firstSeen })));
    this.putJson((tree && storeNode(tree.root).cpu) ?? null);
  }
}

/** Reads what a `SlotWriter` wrote, in the same order. */
export class SlotReader {
  private readonly slots: Float64Array;
  private readonly bytes: Buffer;
  private readonly units: Uint16Array;
  private readonly names: string[] = [];
  private position = 0;

  constructor(buffer: SharedArrayBuffer, length: number) {
    this.slots = new Float64Array(buffer, 0, length);
    this.bytes = Buffer.from(buffer);
    this.units = new Uint16Array(buffer);
  }

  get isDone(): boolean {
    return this.position >= this.slots.length;
  }

  next(): number {
    return this.slots[this.position++];
  }

  nextText(): string {
    const length = this.next();
    const at = 4 * this.position;
    this.position += (length + 3) >> 2;
    if (length !== SPAN_ID_LENGTH) return this.bytes.toString('utf16le', 2 * at, 2 * (at + length));
    const { units: u } = this;
    // biome-ignore format: one call, which is three times as fast as Buffer for every span's id
    return String.fromCharCode(
      u[at], u[at + 1], u[at + 2], u[at + 3], u[at + 4], u[at + 5], u[at + 6], u[at + 7],
      u[at + 8], u[at + 9], u[at + 10], u[at + 11], u[at + 12], u[at + 13], u[at + 14], u[at + 15],
    );
  }

  nextName(): string | undefined {
    const number = this.next();
    if (number === this.names.length) this.names.push(this.nextText());
    return number === NO_TEXT ? undefined : this.names[number];
  }

  nextJson<T>(): T {
    return JSON.parse(this.nextText());
  }

  /** `firstOrder` is added to the order of its siblings. Undefined for an empty tree. */
  nextTree(maxNodes: number, firstOrder: number): CallTree | undefined {
    const nodes = this.nextJson<{ firstSeen: number | null }[]>();
    const tree = restoreTree(nodes, maxNodes, this.nextJson() ?? undefined);
    for (const [i, { firstSeen }] of nodes.entries()) {
      if (firstSeen !== null) tree.nodes[i + 1].firstSeen = firstOrder + firstSeen;
    }
    return nodes.length > 0 || tree.root.cpu ? tree : undefined;
  }
}
