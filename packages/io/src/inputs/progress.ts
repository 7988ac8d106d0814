import { isatty } from 'node:tty';
import { printable, truncate } from '#formats/terminal';
import { STDERR, writeNow } from '#host/messages';

const QUIET_MS = 500;
const REDRAW_MS = 100;
const ERASE_LINE = '\r\x1b[K';

/** One line on stderr, drawn over itself. Silent unless that is a terminal, and while the work is still short. */
export class Progress {
  private readonly enabled: boolean;
  private dueMs = performance.now() + QUIET_MS;
  private drawn = false;

  constructor(isWanted: boolean) {
    this.enabled = isWanted && isatty(STDERR) && process.env.TERM !== 'dumb';
  }

  show(describe: () => string): void {
    if (!this.enabled || performance.now() < this.dueMs) return;
    this.dueMs = performance.now() + REDRAW_MS;
    this.drawn = true;
    writeNow(STDERR, ERASE_LINE + truncate(printable(describe()), (process.stderr.columns || 80) - 1));
  }

  /** Call it before anything else is printed. */
  erase(): void {
    if (this.drawn) writeNow(STDERR, ERASE_LINE);
    this.drawn = false;
  }
}
