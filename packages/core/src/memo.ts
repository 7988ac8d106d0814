import { interned } from './label.ts';

/** Remembers a function's answers for recent texts. When it is full it starts afresh, which costs less than keeping an order. */
export class Memo<T> {
  private readonly answers = new Map<string, T>();
  private readonly capacity: number;
  private readonly make: (text: string) => T;

  /** `make` is given a copy of the text, which it may keep. */
  constructor(capacity: number, make: (text: string) => T) {
    this.capacity = capacity;
    this.make = make;
  }

  get(text: string): T {
    const known = this.answers.get(text);
    if (known !== undefined || this.answers.has(text)) return known as T;
    const kept = interned(text);
    const answer = this.make(kept);
    if (this.answers.size === this.capacity) this.answers.clear();
    this.answers.set(kept, answer);
    return answer;
  }
}
