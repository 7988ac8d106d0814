import { accessSync, constants, mkdirSync } from 'node:fs';
import { type Command, InvalidArgumentError } from 'commander';
import { messageOf, parseDuration, plural } from '#core';
import { writing } from '#host/files';
import { warn } from '#host/messages';
import { Arrivals, componentWarning } from '#io/arrivals';
import { locateOutput, Publisher, pathOf, requireFolder } from '#output';
import type { Settings } from '#settings';
import { numberOption, portNumber } from './flag-values.ts';
import { addOutputFlags, addSettingFlags, GRAPH_SETTINGS, settingsOf } from './setting-flags.ts';

/** The spans that may wait for the rest of their traces: ten seconds of a busy fleet. */
const MAX_PENDING_SPANS = 500_000;
const OTLP_HTTP_PORT = 4318;
const STOP_SIGNALS: readonly NodeJS.Signals[] = ['SIGINT', 'SIGTERM', 'SIGHUP'];
const DAY_MS = 86_400_000;

interface CollectOptions {
  readonly output: string;
  readonly host: string;
  readonly port: number;
  readonly interval: number;
  readonly allowOrigin?: readonly string[];
}

function hostOf(text: string): string {
  // Node takes an empty host as every address, which an unset shell variable must not bring about.
  if (text.trim() === '') throw new InvalidArgumentError('expected an address, such as 127.0.0.1 or 0.0.0.0');
  return text;
}

function addOrigin(text: string, earlier: readonly string[] = []): string[] {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (text !== '*' && (!url || url.origin === 'null' || url.pathname !== '/')) {
    throw new InvalidArgumentError('expected an origin such as http://localhost:5173, or *');
  }
  return [...earlier, url?.origin ?? text];
}

function intervalMs(text: string): number {
  const ms = (parseDuration(text) ?? 0) / 1e6;
  if (ms < 10 || ms > DAY_MS) throw new InvalidArgumentError('expected a duration from 10ms to 1d, such as 30s or 5m');
  return ms;
}

export function addCollect(program: Command): void {
  const command = program
    .command('collect')
    .description(
      'Receive traces over OTLP/HTTP, and keep their profile in a folder. SIGINT, SIGTERM or SIGHUP stops it.',
    )
    .requiredOption('-o, --output <dir>', 'The output folder.')
    .option('--host <address>', 'The address to listen on. There is no authentication.', hostOf, '127.0.0.1')
    .option('--port <n>', 'The port to listen on. 0 takes a free one.', portNumber, OTLP_HTTP_PORT)
    .option('--allow-origin <origin>', 'Let pages of this origin send from a browser. Repeatable; * is any.', addOrigin)
    .addOption(
      numberOption('--interval <duration>', 'How often to write the files, if spans have come.', intervalMs, '10s'),
    );
  addSettingFlags(command, [...GRAPH_SETTINGS, 'by', 'revision', 'window', 'keep']);
  addOutputFlags(command).action(collect);
}

async function collect({ output, host, port, interval, allowOrigin }: CollectOptions, command: Command): Promise<void> {
  const settings = { ...settingsOf(command, output), enabled: true, autoOutput: true, handleSignals: false };
  // Loaded here, so that the other commands do not wait for node:http.
  const { Receiver, WAITING_BYTES }: typeof import('#io/receiver') = require('#io/receiver');
  checkWritable(settings);
  const arrivals = new Arrivals(settings, MAX_PENDING_SPANS, WAITING_BYTES);
  const receiver = new Receiver(arrivals, allowOrigin);
  const url = await receiver.listen(host, port);
  // Only now, since a publisher writes at exit, and a failed start must leave earlier output alone.
  const publisher = new Publisher(settings, arrivals);

  let written = 0;
  let failing = false;
  const write = (): void => {
    try {
      publisher.flush();
      [written, failing] = [receiver.accepted, false];
    } catch (error) {
      if (!failing) warn(`${messageOf(error)}. The spans are kept, and it will be tried again`);
      failing = true;
    }
  };
  const timer = setInterval(() => receiver.accepted !== written && write(), interval);
  // Readers take the windows where those are newer than profile.json, and would then miss the spans that wait.
  arrivals.onHeldBack = () => setImmediate(write);
  receiver.onSpans = (resource) => {
    publisher.resource = resource;
  };

  // The listeners stay, so that a second signal cannot kill the process before it has written.
  const stopSignals = STOP_SIGNALS.filter((signal) => signal !== settings.flushSignal);
  const signalled = new Promise((resolve) => {
    for (const signal of stopSignals) process.on(signal, resolve);
  });
  const warning = componentWarning(settings.components);
  if (warning) warn(warning);
  warn(`listening on ${url}`);
  await signalled;

  clearInterval(timer);
  await receiver.stop();
  if (receiver.rejectedSpans > 0) warn(`rejected ${plural(receiver.rejectedSpans, 'span')} in all, for invalid ids`);
  if (arrivals.isEmpty) {
    // The summary would explain an empty profile by the mistakes of a span processor.
    settings.coutOutput = false;
    for (const line of adviceOnSenders(url)) warn(line);
  }
  if (!publisher.finish()) process.exitCode = 2;
}

const adviceOnSenders = (url: string): string[] => [
  'no span arrived. Check each sender:',
  `- It needs OTEL_EXPORTER_OTLP_TRACES_ENDPOINT=${url} and OTEL_EXPORTER_OTLP_TRACES_PROTOCOL=http/protobuf.`,
  '- From a container or another machine it needs an address of this machine, and collect needs --host 0.0.0.0.',
  '- An SDK sends a batch every 5 seconds, so a short program must shut its SDK down before it exits.',
  '- Its sampler may have dropped every span.',
];

/** So that a bad folder is found now, and not after an hour of collecting. */
function checkWritable(settings: Settings): void {
  if (!settings.fileOutput) return;
  const location = locateOutput(settings);
  requireFolder(location);
  writing(pathOf(location, 'profile', '.json'), () => {
    mkdirSync(location.folder, { recursive: true });
    accessSync(location.folder, constants.W_OK);
  });
}
