import { isMainThread } from 'node:worker_threads';
import { groupBy, serviceOf } from '#core';
import { OPEN, PLACEHOLDER } from '#core/engine';
import { clockMs, Timer } from '#host/runtime';
import { appendTraces, attributesOf, type Resource, type Run, revisionOf } from '#output';
import type { LiveSpan, Note } from '../recorder/live-span.ts';
import type { Recorder } from '../recorder/recorder.ts';
import { timeSoFar } from '../recorder/timing.ts';
import { type FullSpan, keyValues, noteJson, spanJson } from './span-json.ts';

const BATCH_LENGTH = 1 << 17;
const MAX_WAIT_MS = 1000;

/** Saves one thread's spans for `run --save-traces`, in batches. After the size limit or a failure it does nothing. */
export class TraceSaver {
  private readonly run: Run;
  private readonly recorder: Recorder;
  private readonly revision: string | undefined;
  private batch: { resource: Resource; scope: FullSpan['instrumentationScope']; json: string }[] = [];
  private length = 0;
  private readonly timer = new Timer(() => this.flush());
  private isStopped = false;

  constructor(run: Run, recorder: Recorder, revision: string | undefined) {
    this.run = run;
    this.recorder = recorder;
    this.revision = revision;
    recorder.onNote = (span, note) => this.addNote(span, note);
    if (!isMainThread) process.once('exit', () => this.finish());
  }

  /** Ends the span in the recorder, and saves it if that had it open. */
  end(source: FullSpan): void {
    const span = this.recorder.frameOf(source);
    const wasOpen = span !== undefined && (span.flags & OPEN) !== 0 && span.id === source.spanContext().spanId;
    this.recorder.end(source);
    if (!wasOpen || this.isStopped) return;
    this.add(source, span);
    // A pool ends its workers without notice, often just after a task.
    const mayBeLast = !isMainThread && (!span.parent || (span.parent.flags & PLACEHOLDER) !== 0);
    if (mayBeLast) this.flush();
    else if (!this.timer.isPending) this.timer.start(MAX_WAIT_MS);
  }

  /** Never throws: `run` sees that spans are missing, and says so. */
  flush(): void {
    this.timer.stop();
    if (this.length === 0) return;
    try {
      const { location, id, maxTraceBytes = 0 } = this.run;
      this.isStopped ||= !appendTraces(location, id, this.request(), maxTraceBytes);
    } catch {
      this.isStopped = true;
    }
    this.batch = [];
    this.length = 0;
  }

  /** Also saves the spans that are still open, since those below them would be orphans without them. */
  finish(): void {
    const nowMs = clockMs();
    try {
      for (const span of this.recorder.ledger.traces.toArray().flatMap(({ spans }) => spans)) {
        if (span.source && !this.isStopped) this.add(span.source, span, timeSoFar(span, nowMs));
      }
    } catch (error) {
      this.recorder.fail(error);
    }
    this.flush();
    this.isStopped = true;
  }

  private addNote(span: LiveSpan, note: Note): void {
    const json = !this.isStopped && noteJson(span, note);
    if (!json) return;
    this.append({ attributes: { 'service.name': span.service } }, undefined, json);
    if (!this.timer.isPending) this.timer.start(MAX_WAIT_MS);
  }

  private add(source: FullSpan, span: LiveSpan, soFarNs?: number): void {
    const scope = source.instrumentationScope ?? source.instrumentationLibrary;
    this.append(source.resource, scope, spanJson(source, span, soFarNs));
  }

  private append(resource: Resource, scope: FullSpan['instrumentationScope'], json: string): void {
    this.batch.push({ resource, scope, json });
    this.length += json.length;
    if (this.length >= BATCH_LENGTH) this.flush();
  }

  private request(): string {
    const groups = groupBy(this.batch, ({ resource }) => resource).map((all) => {
      const lists = groupBy(all, ({ scope }) => scope).map((spans) => {
        const [{ scope }] = spans;
        const identity = JSON.stringify({ name: scope?.name, version: scope?.version });
        return `{"scope":${identity},"spans":[${spans.map(({ json }) => json).join()}]}`;
      });
      return `{"resource":${this.resourceJson(all[0].resource)},"scopeSpans":[${lists.join()}]}`;
    });
    return `{"resourceSpans":[${groups.join()}]}`;
  }

  /** The rest of a resource names the host, the user and the command line. */
  private resourceJson(resource: Resource): string {
    const revision = revisionOf(this.revision, resource);
    const kept = {
      ...Object.fromEntries(attributesOf(resource).filter(([key]) => key.startsWith('service.'))),
      'service.name': serviceOf({ resource }),
      ...(revision && { 'vcs.ref.head.revision': revision }),
    };
    return JSON.stringify({ attributes: keyValues(kept) });
  }
}
