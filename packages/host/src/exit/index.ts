import { isMainThread } from 'node:worker_threads';
import { nextTick, setImmediate, sharedState } from '../runtime/index.ts';
import { afterExitListeners } from './patches.ts';

export { beforeKillingSelf } from './patches.ts';

/** Neither function may throw. */
export interface ExitClient {
  /** After turning it on, pass the client to `watchExit` again. */
  handleSignals: boolean;
  /** Whether those include SIGUSR2, with which nodemon restarts a program. */
  handleRestart?: boolean;
  /** The process may go on, or may be killed without further notice. */
  save(): void;
  /** The process is ending. */
  finish(): void;
}

const ENDING_SIGNALS: readonly NodeJS.Signals[] = ['SIGINT', 'SIGTERM', 'SIGHUP'];
const FATAL_SIGNALS: readonly NodeJS.Signals[] = [...ENDING_SIGNALS, 'SIGUSR2'];

/** The listeners of signal-exit 4 and 3, which many tools load. They end the process unless others are listening. */
function signalExitListeners(): number {
  const current = Reflect.get(globalThis, Symbol.for('signal-exit emitter'));
  return Number(current?.count ?? 0) + Number(Reflect.get(process, '__signal_exit_emitter__')?.count ?? 0);
}

const nextTurn = (): Promise<void> => new Promise((resolve) => setImmediate(resolve));

/** One set of listeners for all clients, so that ours never mistake each other for the application's. */
class ExitHooks {
  private readonly clients = new Set<ExitClient>();
  private readonly listeningFor = new Set<string>();
  /** Signals that have lost a listener in this tick: a `once` handler that ran before ours is gone when ours runs. */
  private readonly justHandled = new Set<string | symbol>();
  private hadLastTurn = false;
  private isListening = false;
  /** Set once the application has an `exit` listener of its own. */
  private exitPatch: ReturnType<typeof afterExitListeners> | undefined;

  add(client: ExitClient): void {
    if (!this.isListening) this.listen('on');
    this.clients.add(client);
    if (!client.handleSignals || !isMainThread) return;
    const signals = client.handleRestart ? FATAL_SIGNALS : ENDING_SIGNALS;
    for (const signal of signals.filter((name) => !this.listeningFor.has(name))) {
      this.listeningFor.add(signal);
      process.prependListener(signal, this.onSignal);
    }
  }

  async remove(client: ExitClient): Promise<void> {
    if (!this.clients.delete(client)) return;
    // A signal that has been caught is dropped with its listener, so the loop gets a whole turn to deliver it.
    if (this.listeningFor.size > 0) await nextTurn().then(nextTurn);
    if (![...this.clients].some(({ handleSignals }) => handleSignals)) {
      for (const signal of this.listeningFor) this.stopListening(signal);
    }
    if (this.clients.size === 0) this.listen('off');
  }

  private listen(method: 'on' | 'off'): void {
    this.isListening = method === 'on';
    const emitter: NodeJS.EventEmitter = process;
    this.exitPatch?.remove();
    this.exitPatch = undefined;
    if (this.isListening && process.listenerCount('exit') > 0) this.outlastExitListeners();
    emitter[method]('exit', this.onExit);
    emitter[method]('beforeExit', this.onBeforeExit);
    emitter[method]('newListener', this.onNewListener);
    emitter[method]('removeListener', this.onRemoveListener);
  }

  private stopListening(signal: string): void {
    this.listeningFor.delete(signal);
    process.off(signal, this.onSignal);
  }

  /** Newest first, so that the first rank of a folder finds the files of the later ones. */
  private readonly finishAll = (): void => {
    for (const client of [...this.clients].reverse()) client.finish();
  };

  /**
   * Steps out of the way for good before the application's handlers run. Libraries such as signal-exit count the
   * listeners to decide whether to end the process, and a handler that raises the signal again expects it to kill.
   */
  private readonly onSignal = (signal: NodeJS.Signals, number?: number): void => {
    // process.emit('SIGINT') is the application talking to its own handlers.
    if (number === undefined) return;
    const others = process.listenerCount(signal) - 1;
    const isHandled = this.justHandled.has(signal) || others > signalExitListeners();
    if (isHandled) for (const client of [...this.clients].reverse()) client.save();
    else this.finishAll();
    this.stopListening(signal);
    if (isHandled || others > 0) return;
    // Node's own handler, which a listener displaces, would have reset the terminal.
    if (process.getBuiltinModule('node:tty').isatty(0) && process.stdin.isRaw) process.stdin.setRawMode(false);
    process.kill(process.pid, signal);
  };

  /**
   * A signal that came during the program's last stretch of work is only seen at the next turn of the event loop, and
   * without one the process would exit with 0. The extra turn repeats `beforeExit`, so it is only taken unobserved.
   */
  private readonly onBeforeExit = (): void => {
    if (this.hadLastTurn || this.listeningFor.size === 0 || process.listenerCount('beforeExit') > 1) return;
    this.hadLastTurn = true;
    setImmediate(() => {});
  };

  /** A span that the application ends in its own `exit` listener counts as finished, however that listener ends. */
  private outlastExitListeners(): void {
    this.exitPatch ??= afterExitListeners(this.finishAll);
  }

  /** It does the work itself if there is no patch, or if a library has put an earlier `process.emit` back. */
  private readonly onExit = (): void => {
    if (!this.exitPatch?.isEmitting) this.finishAll();
  };

  private readonly onNewListener = (event: string | symbol): void => {
    if (event === 'exit') this.outlastExitListeners();
  };

  private readonly onRemoveListener = (event: string | symbol): void => {
    if (!FATAL_SIGNALS.includes(event as NodeJS.Signals)) return;
    this.justHandled.add(event);
    nextTick(() => this.justHandled.delete(event));
  };
}

/** Calls the client at exit and at fatal signals, until the returned function is called. Keeps no process alive. */
export function watchExit(client: ExitClient): () => Promise<void> {
  const hooks = sharedState('exit hooks', () => new ExitHooks());
  hooks.add(client);
  return () => hooks.remove(client);
}
