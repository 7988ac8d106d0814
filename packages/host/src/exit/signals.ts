import { nextTurn } from '../runtime/index.ts';
import { beforeKillingSelf } from './patches.ts';
import { LoopUse } from './waiting.ts';

/** The listeners of signal-exit 4 and 3, which many tools load. They end the process unless others are listening. */
function signalExitListeners(): number {
  const current = Reflect.get(globalThis, Symbol.for('signal-exit emitter'));
  return Number(current?.count ?? 0) + Number(Reflect.get(process, '__signal_exit_emitter__')?.count ?? 0);
}

/** None of these may throw. */
export interface SignalClient {
  /** The process may go on, or may be killed without further notice. */
  save(): void;
  /** The process is ending. */
  finish(): void;
  /** The signal is in good hands: the application has a handler for it, or we are acting on it. */
  handles(signal: string): void;
}

/** Gives a client its last word before a signal ends the process, and otherwise leaves each signal as it would be. */
export class SignalGuard {
  readonly loop = new LoopUse(() => this.listen());
  private readonly client: SignalClient;
  private readonly wanted = new Set<string>();
  /** Signals that the application's handlers have had. We stay out of their way for as long as they are there. */
  private readonly yielded = new Set<string>();
  /** Signals that have just lost a listener: a `once` handler that ran before ours is gone when ours runs. */
  private readonly justHandled = new Set<string>();
  private readonly unwrapKill = beforeKillingSelf((signal) => {
    if (!this.wanted.has(signal) || this.othersOf(signal) > 0) return;
    this.client.finish();
    this.release(signal);
  });

  constructor(client: SignalClient) {
    this.client = client;
    this.watchListeners('on');
  }

  add(signals: readonly string[]): void {
    for (const signal of signals) {
      this.wanted.add(signal);
      if (this.othersOf(signal) > 0) this.client.handles(signal);
    }
    this.listen();
  }

  stop(): void {
    this.watchListeners('off');
    for (const signal of this.wanted) this.release(signal);
    this.unwrapKill();
    this.loop.stop();
  }

  private watchListeners(method: 'on' | 'off'): void {
    const emitter: NodeJS.EventEmitter = process;
    emitter[method]('newListener', this.onNewListener)[method]('removeListener', this.onRemoveListener);
  }

  private listen(): void {
    if (!this.loop.isKnown) return;
    for (const signal of this.wanted as Set<NodeJS.Signals>) {
      const isOurs = process.listenerCount(signal, this.onSignal) > 0;
      if (!isOurs && !this.yielded.has(signal)) process.prependListener(signal, this.onSignal);
    }
  }

  private release(signal: string): void {
    this.wanted.delete(signal);
    process.off(signal, this.onSignal);
  }

  private othersOf(signal: string): number {
    return process.listenerCount(signal) - process.listenerCount(signal, this.onSignal);
  }

  /**
   * Steps out of the way before the application's handlers run, since libraries such as signal-exit count the
   * listeners to decide whether to end the process.
   */
  private readonly onSignal = (signal: NodeJS.Signals, number?: number): void => {
    // process.emit('SIGINT') is the application talking to its own handlers.
    if (number === undefined) return;
    this.client.handles(signal);
    const others = this.othersOf(signal);
    if (this.justHandled.has(signal) || others > signalExitListeners()) {
      this.client.save();
      if (others === 0) return;
      this.yielded.add(signal);
      process.off(signal, this.onSignal);
      return;
    }
    this.client.finish();
    this.release(signal);
    if (others > 0) return;
    // Node's own handler, which a listener displaces, would have reset the terminal.
    if (process.getBuiltinModule('node:tty').isatty(0) && process.stdin.isRaw) process.stdin.setRawMode(false);
    process.kill(process.pid, signal);
  };

  private readonly onNewListener = (event: string, listener: unknown): void => {
    if (this.wanted.has(event) && listener !== this.onSignal) this.client.handles(event);
  };

  /** With the application's last handler gone, the next signal would end the process, so it is ours again. */
  private readonly onRemoveListener = (event: string, listener: unknown): void => {
    if (!this.wanted.has(event)) return;
    if (listener === this.onSignal) {
      // Unless we have yielded, the application has removed ours, with `removeAllListeners`.
      if (!this.yielded.has(event)) nextTurn().then(() => this.listen());
      return;
    }
    this.justHandled.add(event);
    Promise.resolve().then(() => this.justHandled.delete(event));
    if (this.othersOf(event) === 0 && this.yielded.delete(event)) nextTurn().then(() => this.listen());
  };
}
