#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { InputError } from '#core';
import { warn } from '#host/messages';

const BAD_USAGE_OR_INPUT = 2;

/** Loading them all takes longer than most commands do. */
const COMMANDS: Record<string, () => (program: Command) => void> = {
  run: () => (require('./run.js') as typeof import('./run.ts')).addRun,
  explain: () => (require('./explain.js') as typeof import('./explain.ts')).addExplain,
  report: () => (require('./report.js') as typeof import('./report.ts')).addReport,
  serve: () => (require('./serve/index.js') as typeof import('./serve/index.ts')).addServe,
  merge: () => (require('./merge.js') as typeof import('./merge.ts')).addMerge,
  compare: () => (require('./compare.js') as typeof import('./compare.ts')).addCompare,
  history: () => (require('./history.js') as typeof import('./history.ts')).addHistory,
  collect: () => (require('./collect.js') as typeof import('./collect.ts')).addCollect,
  list: () => (require('./list.js') as typeof import('./list.ts')).addList,
};

const { version }: { version: string } = require('../../../package.json');
const program = new Command('otel-timemory')
  .description('Call graphs with statistics from OpenTelemetry spans.')
  .version(version)
  .enablePositionalOptions()
  .showHelpAfterError('(add --help for usage)')
  .exitOverride();
const [, , named] = process.argv;
for (const name of Object.hasOwn(COMMANDS, named) ? [named] : Object.keys(COMMANDS)) COMMANDS[name]()(program);

// A reader that has seen enough, such as head, closes the pipe. That is no failure, and the exit status stands.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') return;
  warn(`cannot write to standard output: ${error.message}`);
  process.exit(BAD_USAGE_OR_INPUT);
});

program.parseAsync().catch((error: unknown) => {
  if (error instanceof InputError) warn(error.message);
  else if (!(error instanceof CommanderError)) console.error('otel-timemory: this is a bug; please report it.', error);
  // Never 1, which tells a CI job that there is a regression.
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : BAD_USAGE_OR_INPUT;
});
