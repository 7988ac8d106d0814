import { isMainThread } from 'node:worker_threads';
import { nextTurn, sharedState } from '../runtime/index.ts';
import { afterExitListeners } from './patches.ts';
import { type SignalClient, SignalGuard } from './signals.ts';

/** After a change, pass the client to `watchExit` again. */
export interface ExitClient extends SignalClient {
  /** The signals at which it wants a last word. */
  signals: readonly NodeJS.Signals[];
  /** Whether it holds anything yet. */
  isBusy: boolean;
}

/** One set of listeners for all clients, so that ours never mistake each other for the application's. */
class ExitHooks {
  private readonly clients = new Set<ExitClient>();
  /** Newest first, so that the first rank of a folder finds the files of the later ones. */
  private readonly all: SignalClient = {
    save: () => this.each((client) => client.save()),
    finish: () => this.each((client) => client.finish()),
    handles: (signal) => this.each((client) => client.handles(signal)),
  };
  private guard: SignalGuard | undefined;
  private hadLastTurn = false;
  private isListening = false;
  /** Set once the application has an `exit` listener of its own, or has removed ours. */
  private exitPatch: ReturnType<typeof afterExitListeners> | undefined;

  get isUnguarded(): boolean {
    return this.guard?.loop.isKnown === false;
  }

  add(client: ExitClient): void {
    if (!this.isListening) this.listen('on');
    this.clients.add(client);
    if (client.signals.length === 0 || !isMainThread) return;
    this.guard ??= new SignalGuard(this.all);
    this.guard.add(client.signals);
    if (client.isBusy) this.guard.loop.countTurns();
  }

  async remove(client: ExitClient): Promise<void> {
    if (!this.clients.delete(client)) return;
    // A signal that has been caught is dropped with its listener, so the loop gets a whole turn to deliver it.
    if (this.guard?.loop.isKnown) await nextTurn().then(nextTurn);
    if (![...this.clients].some(({ signals }) => signals.length > 0)) {
      this.guard?.stop();
      this.guard = undefined;
    }
    if (this.clients.size === 0) this.listen('off');
  }

  private each(step: (client: ExitClient) => void): void {
    for (const client of [...this.clients].reverse()) step(client);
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

  /**
   * A signal that came during the program's last stretch of work is only seen at the next turn of the event loop, and
   * without one the process would exit with 0. The extra turn repeats `beforeExit`, so it is only taken unobserved.
   */
  private readonly onBeforeExit = (): void => {
    if (this.hadLastTurn || !this.guard?.loop.isKnown || process.listenerCount('beforeExit') > 1) return;
    this.hadLastTurn = true;
    nextTurn();
  };

  /** A span that the application ends in its own `exit` listener counts as finished, however that listener ends. */
  private outlastExitListeners(): void {
    this.exitPatch ??= afterExitListeners(this.all.finish);
  }

  /** It does the work itself if there is no patch, or if a library has put an earlier `process.emit` back. */
  private readonly onExit = (): void => {
    if (!this.exitPatch?.isEmitting) this.all.finish();
  };

  private readonly onNewListener = (event: string | symbol): void => {
    if (event === 'exit') this.outlastExitListeners();
  };

  /** Strapi, for one, calls `process.removeAllListeners()` before it exits. */
  private readonly onRemoveListener = (_event: string | symbol, listener: unknown): void => {
    if (listener === this.onExit && this.isListening) this.outlastExitListeners();
  };
}

const exitHooks = (): ExitHooks => sharedState('exit hooks 2', () => new ExitHooks());

/** Calls the client at exit and at its signals, until the returned function is called. Keeps no process alive. */
export function watchExit(client: ExitClient): () => Promise<void> {
  const hooks = exitHooks();
  hooks.add(client);
  return () => hooks.remove(client);
}

/** Whether the thread has never waited for its event loop, so that a signal would end it with no word to the clients. */
export const isUnguarded = (): boolean => exitHooks().isUnguarded;
