import { messageOf } from '#core';
import { warn } from '#host/messages';
import { type ComponentChoice, nameOfChoice, parseComponents } from '#settings';

type Choices = readonly ComponentChoice[];

/** The sets that are remembered. The processor prepares each distinct list once, so equal sets should be one list. */
const MAX_SETS = 256;

/** The components that new regions measure. Undefined stands for the processor's own. */
export class ComponentStack {
  private initial: Choices | undefined;
  private readonly stack: (Choices | undefined)[] = [undefined];
  private readonly known = new Map<string, Choices>();
  private readonly warned = new Set<string>();

  get current(): Choices | undefined {
    return this.stack[this.stack.length - 1] ?? this.initial;
  }

  setDefault(choices: Choices | undefined): void {
    this.initial = choices ?? this.initial;
  }

  replace(choices: Choices): void {
    this.stack[this.stack.length - 1] = this.canonical(choices);
  }

  push(choices: Choices | undefined): void {
    this.stack.push(choices ?? this.current);
  }

  /** Popping the last set gives the default. */
  pop(): void {
    this.stack.pop();
    if (this.stack.length === 0) this.stack.push(undefined);
  }

  /** Leaves out what is unknown, since a measurement must not stop the program. Undefined if that leaves nothing. */
  parse(components: unknown): Choices | undefined {
    const known = typeof components === 'string' && this.known.get(components);
    if (known) return known;
    let isWhole = true;
    const choices = parseComponents(components, (error) => {
      isWhole = false;
      this.warnOnce(`a component is left out: ${messageOf(error)}`);
    });
    return isWhole || choices.length > 0 ? this.canonical(choices) : undefined;
  }

  private warnOnce(message: string): void {
    if (this.warned.has(message) || this.warned.size === MAX_SETS) return;
    this.warned.add(message);
    warn(message);
  }

  private canonical(choices: Choices): Choices {
    const key = choices.map(nameOfChoice).join(',');
    const known = this.known.get(key);
    if (known?.every((choice, i) => choice === choices[i] || !('read' in choice))) return known;
    if (this.known.size < MAX_SETS) this.known.set(key, choices);
    return choices;
  }
}
