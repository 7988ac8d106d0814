import { isMainThread } from 'node:worker_threads';
import { serviceOf } from '#core';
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
  /** Spans as JSON, by resource and scope. */
  private readonly batch = new Map<Resource, Map<FullSpan['instrumentationScope'], string[]>>();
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
    this.batch.clear();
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
    this.append({ resource: { attributes: { 'service.name': span.service } } }, json);
    if (!this.timer.isPending) this.timer.start(MAX_WAIT_MS);
  }

  private add(source: FullSpan, span: LiveSpan, soFarNs?: number): void {
    this.append(source, spanJson(source, span, soFarNs));
  }

  private append(
    source: Pick<FullSpan, 'resource' | 'instrumentationScope' | 'instrumentationLibrary'>,
    json: string,
  ): void {
    const scope = source.instrumentationScope ?? source.instrumentationLibrary;
    const scopes = this.batch.get(source.resource) ?? new Map();
    this.batch.set(source.resource, scopes);
    if (scopes.has(scope)) scopes.get(scope).push(json);
    else scopes.set(scope, [json]);
    this.length += json.length;
    if (this.length >= BATCH_LENGTH) this.flush();
  }

  private request(): string {
    const groups = Array.from(this.batch, ([resource, scopes]) => {
      const lists = Array.from(scopes, ([scope, spans]) => {
        const identity = JSON.stringify({ name: scope?.name, version: scope?.version });
        return `{"scope":${identity},"spans":[${spans.join()}]}`;
      });
      return `{"resource":${this.resourceJson(resource)},"scopeSpans":[${lists.join()}]}`;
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
