import { formatDuration, printable } from '#core';
import type { Row } from '#core/views';
import type { Freshness, Live, Update } from '../../src/page-data.ts';
import { type Content, fill, html, keepingFocus } from '../dom.ts';
import type { Explorer } from '../explorer.ts';
import { profileSubject } from '../profile/subject.ts';
import { clockFor } from './clock.ts';
import { ReaderWatch } from './reader-watch.ts';
import { timeAxis } from './time-axis.ts';

const POLL_MS = 1500;
/** After the first the page says that it has no answer, and after the second it asks again. Large inputs take long to read. */
const PATIENCE_MS = 5000;
const TIMEOUT_MS = 60_000;
const UNREACHABLE = 'The server does not answer';

function ageText(ageMs: number): string {
  return ageMs < 60_000 ? `${Math.round(ageMs / 1000)} s` : formatDuration(1e6 * ageMs);
}

/** Keeps a served page current, and says which run it shows and how old that is. It asks only while it can be seen. */
export class Follower {
  private readonly explorer: Explorer<Row>;
  private readonly reader = new ReaderWatch();
  private readonly run = html('span');
  private readonly age = html('span');
  /** These two are of the figures on the page. */
  private live: Live;
  private version: string;
  private fault: string | undefined;
  /** By this page's clock, which need not be the server's. */
  private writtenMs: number | undefined;
  private time: string;
  private drawn = '';
  private asking: { readonly controller: AbortController; readonly sinceMs: number } | undefined;

  constructor(explorer: Explorer<Row>, freshness: Freshness, live: Live) {
    this.explorer = explorer;
    this.live = live;
    this.version = freshness.version;
    this.time = explorer.url.current.time;
    fill(explorer.status, [this.run, this.age]);
    this.take(freshness);
    explorer.url.addEventListener('change', () => {
      if (explorer.url.current.time === this.time) return;
      this.time = explorer.url.current.time;
      this.draw();
      void this.ask();
    });
    setInterval(() => !document.hidden && this.tick(), POLL_MS);
    if (this.time !== '') void this.ask();
  }

  private tick(): void {
    if (!this.asking) void this.ask();
    else if (Date.now() - this.asking.sinceMs >= PATIENCE_MS) this.fault = UNREACHABLE;
    this.drawAge();
    if (!this.reader.isBusy) this.draw();
  }

  /** An answer that is still on its way is for another time, and is dropped. */
  private async ask(): Promise<void> {
    this.asking?.controller.abort();
    const controller = new AbortController();
    this.asking = { controller, sinceMs: Date.now() };
    const query = new URLSearchParams({ time: this.time, have: this.version });
    const signal = AbortSignal.any([controller.signal, AbortSignal.timeout(TIMEOUT_MS)]);
    const update: Update | undefined = await fetch(`data?${query}`, { signal })
      .then((response) => response.json())
      .catch(() => undefined);
    if (controller.signal.aborted) return;
    this.asking = undefined;
    // The next answer brings it again.
    if (this.reader.isBusy && (update?.page?.live?.time ?? this.live.time) === this.live.time) return;
    if (update?.page?.live) {
      this.live = update.page.live;
      this.explorer.update(profileSubject(update.page));
    }
    this.take(update ?? { version: this.version, fault: UNREACHABLE });
  }

  private take({ version, ageMs, fault }: Freshness): void {
    if (ageMs !== undefined) this.writtenMs = Date.now() - ageMs;
    else if (fault === undefined) this.writtenMs = undefined;
    this.version = version;
    this.fault = fault;
    this.drawAge();
    this.draw();
  }

  private drawAge(): void {
    const { writtenMs, live } = this;
    const isCurrent = writtenMs !== undefined && live.run?.state !== 'ended' && live.time === '';
    const age = isCurrent ? `Data is ${ageText(Date.now() - writtenMs)} old` : '';
    this.age.textContent = this.reader.hasSelection ? 'Paused while text is selected' : age;
  }

  private runText(): Content[] {
    const { run } = this.live;
    if (!run) return [];
    const { id, state, startMs, endMs, hasRunBefore } = run;
    const timeOf = clockFor(startMs, Date.now());
    const states = {
      running: this.fault === undefined && html('b', { class: 'running' }, 'Running. '),
      ended: html('b', {}, `Ended at ${timeOf(endMs)}. `),
      'cut short': html('b', { class: 'bad' }, 'Cut short. '),
    };
    const href = `comparison?${new URLSearchParams({ run: id })}`;
    return [
      hasRunBefore && html('a', { id: 'run-before', href, target: '_blank' }, 'Compare with the run before'),
      `Run of ${timeOf(startMs)} UTC. `,
      states[state],
    ];
  }

  private draw(): void {
    const { banner, url } = this.explorer;
    const { version, time, fault, live } = this;
    const drawn = JSON.stringify([version, time, fault]);
    if (drawn === this.drawn) return;
    this.drawn = drawn;
    keepingFocus(() => {
      fill(this.run, this.runText());
      fill(banner, [
        fault !== undefined &&
          html('p', { class: 'bad', role: 'alert' }, `${printable(fault)}. This is the last data that could be read.`),
        ...timeAxis(live, time, (chosen) => url.change({ time: chosen }, true)),
      ]);
    });
  }
}
