import { formatDuration, printable } from '#core';
import type { Row } from '#core/views';
import type { Freshness, Period, Update } from '../../src/page-data.ts';
import { fill, html, refill } from '../dom.ts';
import type { Explorer } from '../explorer.ts';
import { profileSubject } from '../profile/subject.ts';
import { isBeingDragged } from '../range-chart.ts';
import { timeAxis } from './time-axis.ts';

const POLL_MS = 1500;
const UNREACHABLE = 'The server does not answer';
const RUN_TEXTS = { running: 'Running. ', 'cut short': 'The run was cut short. ' };

function ageText(ageMs: number): string {
  return ageMs < 60_000 ? `${Math.round(ageMs / 1000)} s` : formatDuration(1e6 * ageMs);
}

/** Keeps a served page current, and says how old its data is. It asks only while the page can be seen. */
export class Follower {
  private readonly explorer: Explorer<Row>;
  private freshness: Freshness;
  private periods: readonly Period[];
  /** By this page's clock, which need not be the server's. */
  private writtenMs: number | undefined;
  private time: string;
  private drawnAxis = '';
  private asking: AbortController | undefined;

  constructor(explorer: Explorer<Row>, freshness: Freshness, periods: readonly Period[]) {
    this.explorer = explorer;
    this.freshness = freshness;
    this.periods = periods;
    this.time = explorer.url.current.time;
    this.take(freshness);
    explorer.url.addEventListener('change', () => {
      if (explorer.url.current.time === this.time) return;
      this.time = explorer.url.current.time;
      this.draw();
      void this.ask();
    });
    setInterval(() => !document.hidden && !this.asking && this.ask(), POLL_MS);
    if (this.time !== '') void this.ask();
  }

  /** An answer that is still on its way is for another time, and is dropped. */
  private async ask(): Promise<void> {
    this.asking?.abort();
    const asking = new AbortController();
    this.asking = asking;
    const query = new URLSearchParams({ time: this.time, have: this.freshness.version });
    const update: Update | undefined = await fetch(`data?${query}`, { signal: asking.signal })
      .then((response) => response.json())
      .catch(() => undefined);
    if (asking.signal.aborted) return;
    this.asking = undefined;
    if (update?.page) {
      this.periods = update.page.periods ?? [];
      this.explorer.update(profileSubject(update.page));
    }
    const { version } = this.freshness;
    this.take(update ?? { version, fault: UNREACHABLE });
  }

  private take({ version, ageMs, run, fault }: Freshness): void {
    if (ageMs !== undefined) this.writtenMs = Date.now() - ageMs;
    else if (fault === undefined) this.writtenMs = undefined;
    this.freshness = { version, run, fault };
    this.draw();
  }

  private draw(): void {
    const { status, banner, url } = this.explorer;
    const { run, fault, version } = this.freshness;
    const age = this.writtenMs !== undefined && `Data is ${ageText(Date.now() - this.writtenMs)} old`;
    fill(status, [run && html('b', { class: run === 'running' ? run : 'bad' }, RUN_TEXTS[run]), age]);
    const axis = JSON.stringify([version, this.time, fault]);
    if (axis === this.drawnAxis || isBeingDragged(banner)) return;
    this.drawnAxis = axis;
    refill(banner, [
      fault !== undefined &&
        html('p', { class: 'bad', role: 'alert' }, `${printable(fault)}. This is the last data that could be read.`),
      ...timeAxis(this.periods, this.time, (time) => url.change({ time }, true)),
    ]);
  }
}
