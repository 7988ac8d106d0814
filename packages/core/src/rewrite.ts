import { Memo } from './memo.ts';

/** A regular expression, or its source. It matches anywhere in a label unless it is anchored. */
export type Pattern = string | RegExp;

export interface RenameRule {
  readonly pattern: Pattern;
  /** Replaces every match. `$1` and `$<name>` stand for groups. */
  readonly replacement: string;
}

export interface RewriteRules {
  readonly rename: readonly RenameRule[];
  readonly hide: readonly Pattern[];
  readonly drop: readonly Pattern[];
}

export interface Rewritten {
  readonly label: string;
  /** `hide` lifts the span's children to its parent; `drop` removes them too. The time becomes the parent's own. */
  readonly action: 'keep' | 'hide' | 'drop';
}

const MAX_REMEMBERED = 4096;

/** Throws a SyntaxError for a malformed source. The result keeps no state between uses unless `global` is set. */
export function compilePattern(pattern: Pattern, global = false): RegExp {
  const flags = typeof pattern === 'string' ? '' : pattern.flags.replace(/[gy]/g, '');
  return new RegExp(pattern, global ? `${flags}g` : flags);
}

/** Applies the renames in order, then tests the new label against `drop` and `hide`. Recent answers are remembered. */
export class Rewriter {
  /** For `Rules.rewrite`. */
  readonly description: string;
  private readonly renames: [RegExp, string][];
  private readonly hides: RegExp[];
  private readonly drops: RegExp[];
  private readonly answers = new Memo((original) => this.rewrite(original), MAX_REMEMBERED);

  private constructor({ rename, hide, drop }: RewriteRules) {
    this.renames = rename.map(({ pattern, replacement }) => [compilePattern(pattern, true), replacement]);
    this.hides = hide.map((pattern) => compilePattern(pattern));
    this.drops = drop.map((pattern) => compilePattern(pattern));
    this.description = [
      ...this.renames.map(([pattern, replacement]) => `rename ${pattern} to "${replacement}"`),
      ...this.hides.map((pattern) => `hide ${pattern}`),
      ...this.drops.map((pattern) => `drop ${pattern}`),
    ].join(', ');
  }

  /** Undefined when there are no rules, so that callers skip the step. */
  static of(rules: RewriteRules): Rewriter | undefined {
    return rules.rename.length + rules.hide.length + rules.drop.length > 0 ? new Rewriter(rules) : undefined;
  }

  apply(original: string): Rewritten {
    return this.answers.get(original);
  }

  private rewrite(original: string): Rewritten {
    const label = this.renames.reduce((text, [pattern, replacement]) => text.replace(pattern, replacement), original);
    const matches = (pattern: RegExp): boolean => pattern.test(label);
    return { label, action: this.drops.some(matches) ? 'drop' : this.hides.some(matches) ? 'hide' : 'keep' };
  }
}
