import type * as Inspector from 'node:inspector';
import { clockMs } from '#host/runtime';

export type CallFrame = Inspector.Runtime.CallFrame;

/** A node of V8's tree of stacks. */
export interface SampledStack {
  readonly callFrame: CallFrame;
  caller: SampledStack | undefined;
}

export interface Sample {
  /** On the clock of `clockMs`. */
  readonly atMs: number;
  readonly stack: SampledStack;
}

/** Three times V8's default, for a third of the cost. Amounts come from the clock, so only the shares are less sure. */
export const SAMPLE_INTERVAL_MS = 3;

/**
 * Every session of the inspector gets the profiles that we ask for. A debugger would list several per second, and Node's own
 * sessions would print each one on stderr. So we stand back for them.
 */
function checkAlone(inspector: typeof Inspector): void {
  if (inspector.url()) throw new Error('a debugger may be attached');
  if (process.env.NODE_V8_COVERAGE) throw new Error('NODE_V8_COVERAGE is set');
  const options = [...process.execArgv, process.env.NODE_OPTIONS].join(' ');
  // Node's test runner passes every option on, such as --cpu-prof-interval, which by itself starts nothing.
  const flag = /--(cpu[-_]prof|experimental[-_]test[-_]coverage)(?![\w-])/.exec(options);
  if (flag) throw new Error(`node runs with ${flag[0]}`);
}

/**
 * V8's sampling profiler for this thread, through a session that opens no port.
 *
 * Stopping and starting it walks the whole heap, for 30 ms or more. But `console.profile` lets profiles overlap, and
 * while one is running the next starts at no cost.
 */
export class V8Sampler {
  // Loaded here, since loading it throws in a build of Node that has no inspector.
  private readonly inspector: typeof Inspector = require('node:inspector');
  private readonly session: Inspector.Session;
  /** What to take from V8's time, which is that of `process.hrtime`, for ours. */
  private readonly offsetMs: number;
  private readonly id = Math.random().toString(36).slice(2);
  /** How many stacks the last profile had. Handing one over takes V8 a time in proportion. */
  lastSize = 0;
  private profiles = 0;
  private finished: Inspector.Profiler.Profile | undefined;

  /** Starts sampling. Throws an Error that says why it cannot. */
  constructor() {
    checkAlone(this.inspector);
    this.session = new this.inspector.Session();
    this.session.connect();
    this.session.on('Profiler.consoleProfileFinished', ({ params }) => {
      if (params.title?.startsWith(`otel-timemory ${this.id}`)) this.finished = params.profile;
    });
    this.session.post('Profiler.enable');
    this.session.post('Profiler.setSamplingInterval', { interval: 1000 * SAMPLE_INTERVAL_MS });
    this.console.profile(this.title(0));
    // The first reading of a clock is slow, and the thread may be put off between two. The least difference is the best.
    const differences = [0, 1, 2].map(() => -clockMs() + Number(process.hrtime.bigint()) / 1e6);
    this.offsetMs = Math.min(...differences);
  }

  /** The samples since the last call, in order of time. Throws an Error that says why sampling cannot go on. */
  take(): Sample[] {
    checkAlone(this.inspector);
    this.console.profile(this.title(this.profiles + 1));
    this.console.profileEnd(this.title(this.profiles++));
    if (!this.finished) throw new Error('V8 gave no profile');
    const { nodes, samples = [], timeDeltas = [], startTime } = this.finished;
    this.finished = undefined;
    this.lastSize = nodes.length;

    const stacks = new Map(
      nodes.map(({ id, callFrame }): [number, SampledStack] => [id, { callFrame, caller: undefined }]),
    );
    // The first node is the root, which is no function.
    for (const { id, children = [] } of nodes.slice(1)) {
      for (const child of children) (stacks.get(child) as SampledStack).caller = stacks.get(id);
    }
    let microseconds = startTime;
    const timed = samples.map((id, i) => {
      microseconds += timeDeltas[i];
      return { atMs: microseconds / 1e3 - this.offsetMs, stack: stacks.get(id) as SampledStack };
    });
    return timed.sort((a, b) => a.atMs - b.atMs);
  }

  stop(): void {
    this.session.disconnect();
  }

  private get console(): Pick<Console, 'profile' | 'profileEnd'> {
    return (this.inspector as unknown as { console: Console }).console;
  }

  private title(profile: number): string {
    return `otel-timemory ${this.id} ${profile}`;
  }
}
