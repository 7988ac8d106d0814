import { detached, interned } from '../label.ts';
import { Memo } from '../memo.ts';
import type { Facts } from './facts.ts';
import { STATEMENT } from './key.ts';
import { type Dialect, dialectOf, MAX_STATEMENT_READ, shapeOfSql, withoutValues } from './sql.ts';

const MAX_REMEMBERED = 1024;

/** The statements of one kind of database. */
export class SqlReader {
  private readonly dialect: Dialect | undefined;
  private readonly maySpeakSql: boolean;
  /** Statements that have come twice in a row for their shape. One with a new value each time would only churn it. */
  private readonly byText = new Map<string, Facts | undefined>();
  private readonly byShape = new Memo(MAX_REMEMBERED, (stripped) => {
    const shape = shapeOfSql(stripped, this.dialect);
    const facts: Facts | undefined = shape === undefined ? undefined : { detail: detached(STATEMENT + shape) };
    return { facts, lastText: '' };
  });

  constructor(system: string) {
    this.dialect = dialectOf(system.toLowerCase());
    this.maySpeakSql = this.dialect !== undefined || system === '' || system === 'sql';
  }

  read(text: string): Facts | undefined {
    if (!this.maySpeakSql) return undefined;
    const isShort = text.length <= MAX_STATEMENT_READ;
    const known = isShort ? this.byText.get(text) : undefined;
    if (known) return known;
    const entry = this.byShape.get(withoutValues(text, this.dialect));
    if (entry.lastText === text) {
      if (this.byText.size === MAX_REMEMBERED) this.byText.clear();
      this.byText.set(interned(text), entry.facts);
    } else if (isShort) {
      entry.lastText = detached(text);
    }
    return entry.facts;
  }
}
