// libuv does not say when a job leaves its queue. But it serves them in order, so that follows from the jobs ahead.
import { AsyncResource } from 'node:async_hooks';
import type { Stretch } from '#core/waits';
import type { JobAhead } from './followed.ts';

const THREADS = Number(process.env.UV_THREADPOOL_SIZE) || 4;
const MAX_REMEMBERED = 256;
/** The resource types of Node's own jobs, and their classes, for those that began before the hooks were on. */
const JOB_TYPE = /^(?:FSREQ|GET(?:ADDR|NAME)INFO|(?!HTTP)[A-Z\d]+REQUEST$)/;
const JOB_CLASS = /Job$|^FSReq|^Get(?:Addr|Name)Info/;
/** A stream of zlib is one resource, which has a job for each of its callbacks. */
const STREAM_CLASS = /^(?:Zlib|Brotli|Zstd)/;

/** The synchronous functions of `crypto` make a job too, which never has a callback. */
const hasRunInPlace = (job: object): boolean => job.constructor?.name.endsWith('Job') && !('ondone' in job);

interface Done extends JobAhead {
  readonly submittedMs: number;
}

export class ThreadPool {
  /** When each job was submitted. */
  private readonly running = new Map<object, number>();
  private readonly streams = new WeakMap<object, number>();
  /** Oldest first. */
  private done: Done[] = [];

  /** A resource has been made. An addon's job, such as bcrypt's, is a plain object with a type of its own choosing. */
  made(resource: object, type: string, nowMs: number): void {
    const isOfAddon =
      /[a-z]/.test(type) && !/^(?:Timeout|Immediate|TickObject)$/.test(type) && !(resource instanceof AsyncResource);
    if (type === 'ZLIB') this.streams.set(resource, nowMs);
    if (!isOfAddon && !JOB_TYPE.test(type)) return;
    if (this.running.size === MAX_REMEMBERED) this.running.delete(this.running.keys().next().value as object);
    this.running.set(resource, nowMs);
  }

  isJob(resource: object, className: string): boolean {
    return this.running.has(resource) || JOB_CLASS.test(className) || STREAM_CLASS.test(className);
  }

  /** A job's callback is about to run. Gives its time in the queue since `sinceMs`, if any, and the jobs that ran then. */
  finished(
    resource: object,
    job: Omit<JobAhead, 'from'>,
    sinceMs: number,
  ): (Stretch & { jobs: JobAhead[] }) | undefined {
    const submittedMs = this.running.get(resource) ?? this.streams.get(resource) ?? Number.NEGATIVE_INFINITY;
    if (!this.running.delete(resource)) this.streams.set(resource, job.until);
    const ahead = this.done
      .slice(this.done.findLastIndex(({ until }) => until <= submittedMs) + 1)
      .filter((other) => other.submittedMs < submittedMs);
    let stillRunning = 0;
    for (const [other, otherMs] of this.running) if (otherMs < submittedMs && !hasRunInPlace(other)) stillRunning++;
    // It got a thread when fewer jobs than threads were left ahead of it.
    const last: Done | undefined = ahead[Math.min(ahead.length - 1, ahead.length + stillRunning - THREADS)];
    const startedMs = last?.until ?? (Number.isFinite(submittedMs) ? submittedMs : sinceMs);
    if (this.done.push({ ...job, from: startedMs, submittedMs }) > 2 * MAX_REMEMBERED)
      this.done = this.done.slice(-MAX_REMEMBERED);
    const from = Math.max(submittedMs, sinceMs);
    return startedMs > from ? { from, until: startedMs, jobs: ahead.filter(({ until }) => until > from) } : undefined;
  }

  clear(): void {
    this.running.clear();
    this.done = [];
  }
}
