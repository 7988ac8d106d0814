#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { InputError } from '#core';
import { warn } from '#host/messages';
import { addCollect } from './collect.ts';
import { addCompare } from './compare.ts';
import { addExplain } from './explain.ts';
import { addHistory } from './history.ts';
import { addList } from './list.ts';
import { addMerge } from './merge.ts';
import { addReport } from './report.ts';
import { addRun } from './run.ts';
import { addServe } from './serve/index.ts';

const BAD_USAGE_OR_INPUT = 2;

const { version }: { version: string } = require('../../../package.json');
const program = new Command('otel-timemory')
  .description('Call graphs with statistics from OpenTelemetry spans.')
  .version(version)
  .enablePositionalOptions()
  .showHelpAfterError('(add --help for usage)')
  .exitOverride();
for (const add of [addRun, addExplain, addReport, addServe, addMerge, addCompare, addHistory, addCollect, addList])
  add(program);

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
