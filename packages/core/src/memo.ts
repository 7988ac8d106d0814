import { interned } from './label.ts';

const USUAL_CAPACITY = 1024;
/** The length of all texts together. */
const MAX_CHARACTERS = 1 << 20;

/** Remembers a function's answers for recent texts. When it is full it starts afresh, which costs less than keeping an order. */
export class Memo<T> {
  private readonly answers = new Map<string, T>();
  private readonly capacity: number;
  private readonly make: (text: string) => T;
  private characters = 0;

  /** `make` is given a copy of the text, which it may keep. */
  constructor(make: (text: string) => T, capacity = USUAL_CAPACITY) {
    this.capacity = capacity;
    this.make = make;
  }

  /** The answer, if it is remembered. */
  known(text: string): T | undefined {
    return this.answers.get(text);
  }

  get(text: string): T {
    const known = this.answers.get(text);
    if (known !== undefined || this.answers.has(text)) return known as T;
    const kept = interned(text);
    const answer = this.make(kept);
    if (this.answers.size === this.capacity || this.characters > MAX_CHARACTERS) this.clear();
    this.answers.set(kept, answer);
    this.characters += kept.length;
    return answer;
  }

  clear(): void {
    this.answers.clear();
    this.characters = 0;
  }
}
