import type { CallTree } from '#core';
import { restoreTree, type StoredNode, storeNode } from '#formats/profile';

const NO_TEXT = -1;
/** Up to this length, a loop beats a call into Buffer. */
const SHORT_TEXT = 64;

/** Appends numbers and texts to shared memory. Writes past the end are lost harmlessly, as on any typed array. */
export class SlotWriter {
  readonly slots: Float64Array;
  position = 0;
  private readonly units: Uint16Array;
  private readonly numbers = new Map<string, number>();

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

  /** For a text that comes again and again: its number, and the first time the text itself. */
  putName(text: string | undefined): void {
    const number = text === undefined ? NO_TEXT : this.numbers.get(text);
    this.put(number ?? this.numbers.size);
    if (number !== undefined || text === undefined) return;
    this.numbers.set(text, this.numbers.size);
    this.putText(text);
  }

  putJson(value: unknown): void {
    this.putText(JSON.stringify(value));
  }

  putTree(tree: CallTree | undefined): void {
    this.putJson(Array.from(tree?.walk() ?? [], (node) => ({ ...storeNode(node), firstSeen: node.firstSeen })));
  }
}

/** Reads what a `SlotWriter` wrote, in the same order. */
export class SlotReader {
  private readonly slots: Float64Array;
  private readonly bytes: Buffer;
  private readonly names: string[] = [];
  private position = 0;

  constructor(buffer: SharedArrayBuffer, length: number) {
    this.slots = new Float64Array(buffer, 0, length);
    this.bytes = Buffer.from(buffer);
  }

  get isDone(): boolean {
    return this.position >= this.slots.length;
  }

  next(): number {
    return this.slots[this.position++];
  }

  nextText(): string {
    const length = this.next();
    const at = 8 * this.position;
    this.position += (length + 3) >> 2;
    return this.bytes.toString('utf16le', at, at + 2 * length);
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
    const nodes = this.nextJson<(StoredNode & { firstSeen: number | null })[]>();
    const tree = restoreTree(nodes, maxNodes);
    for (const [i, { firstSeen }] of nodes.entries()) {
      if (firstSeen !== null) tree.nodes[i + 1].firstSeen = firstOrder + firstSeen;
    }
    return nodes.length > 0 ? tree : undefined;
  }
}
