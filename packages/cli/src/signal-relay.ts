import { type ChildProcess, spawn } from 'node:child_process';
import { quietly } from '#core';
import { statusOf } from '#host/identity';
import { warn } from '#host/messages';
import type { Supervision } from '#output';

const PASSED_ON = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT', 'SIGUSR2'] as const;
/** How long the witness has to die of a signal that we got. */
const WITNESS_MS = 150;
/** npm and npx pass a group's signal on to us as well. That copy is no second Ctrl-C. */
const ECHO_MS = 500;
const HINT_MS = 1500;
/** After a second Ctrl-C, a command that can still act on it has this long to write its profile. */
const LAST_CHANCE_MS = 500;
/** A process whose event loop has not turned this long after a signal is ended in the signal's stead. */
const DEAF_MS = 1200;

/** It may have ended since the listing. */
const kill = (pid: number): void => void quietly(() => process.kill(pid, 'SIGKILL'));

/**
 * Passes our signals on to a command, once. A second Ctrl-C kills it, and every rank below it.
 *
 * A terminal, a CI runner or systemd signals the whole group, so the command has the signal already, and a second copy
 * would cut its graceful shutdown short. Node does not say who was signalled. So an idle process in our group serves
 * as a witness: if it dies of the same signal, everyone got it.
 */
export class SignalRelay {
  /** We were told to stop. */
  interrupted = false;
  /** The signal in whose stead we have killed the command. */
  enforced: NodeJS.Signals | undefined;
  private readonly child: ChildProcess;
  private readonly ranks: Supervision['running'];
  private readonly timers: NodeJS.Timeout[] = [];
  private readonly witnessed = new Set<NodeJS.Signals>();
  private witness = this.summon();
  private groupSignalMs = Number.NEGATIVE_INFINITY;
  private interrupts = 0;

  constructor(child: ChildProcess, ranks: Supervision['running']) {
    this.child = child;
    this.ranks = ranks;
    for (const signal of PASSED_ON) process.on(signal, this.onSignal);
  }

  stop(): void {
    for (const signal of PASSED_ON) process.off(signal, this.onSignal);
    for (const timer of this.timers) clearTimeout(timer);
    this.witness.removeAllListeners('exit').kill('SIGKILL');
  }

  private readonly onSignal = (signal: NodeJS.Signals): void => {
    this.interrupted ||= signal === 'SIGINT' || signal === 'SIGTERM';
    this.after(WITNESS_MS, () => this.judge(signal));
  };

  private judge(signal: NodeJS.Signals): void {
    const isForGroup = this.witnessed.delete(signal);
    if (isForGroup) this.groupSignalMs = performance.now();
    else if (performance.now() - this.groupSignalMs < ECHO_MS) return;
    else this.child.kill(signal);
    if (signal !== 'SIGQUIT') this.after(DEAF_MS, () => this.enforce(signal, isForGroup));
    if (signal !== 'SIGINT') return;
    if (++this.interrupts > 1) this.after(LAST_CHANCE_MS, () => this.killAll());
    else
      this.after(
        HINT_MS,
        () => this.interrupts === 1 && warn('the command is still running; press Ctrl-C again to kill it'),
      );
  }

  /** Without our listener, the signal would have ended each process that got it and has no handler of its own. */
  private enforce(signal: NodeJS.Signals, isForGroup: boolean): void {
    const group = isForGroup ? statusOf(process.pid)?.group : undefined;
    for (const { pid, handled } of this.ranks()) {
      const isCommand = pid === this.child.pid;
      if (handled.includes(signal) || !(isCommand || (group && statusOf(pid)?.group === group))) continue;
      if (isCommand) this.enforced = signal;
      kill(pid);
    }
  }

  /** It reads our pipe, so it ends when we do. Where there is no shell, every signal is passed on. */
  private summon(): ChildProcess {
    return spawn('sh', ['-c', 'ulimit -c 0; read line'], { stdio: ['pipe', 'ignore', 'ignore'] })
      .on('error', () => {})
      .on('exit', (_status, signal) => {
        if (!signal) return;
        this.witnessed.add(signal);
        this.witness = this.summon();
      });
  }

  private after(ms: number, step: () => unknown): void {
    this.timers.push(setTimeout(step, ms));
  }

  private killAll(): void {
    this.child.kill('SIGKILL');
    for (const { pid } of this.ranks()) kill(pid);
  }
}
