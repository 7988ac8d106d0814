import type { Command } from 'commander';
import { portNumber } from '../flag-values.ts';
import { addInputFlags, focusOption, INPUTS_HELP, windowsOf } from '../inputs.ts';
import { addSettingFlags, settingsOf } from '../setting-flags.ts';

interface Flags {
  readonly port: number;
  readonly focus?: string[];
}

async function serve(inputs: string[], { port, focus }: Flags, command: Command): Promise<void> {
  // Loaded here, so that the other commands do not wait for node:http and the page.
  const [{ LivePages }, { listen }] = await Promise.all([import('./live-pages.ts'), import('./server.ts')]);
  const pages = new LivePages(inputs, {
    settings: settingsOf(command),
    focus,
    windows: windowsOf(command),
  });
  await pages.start();
  const url = await listen(pages, port);
  // Nothing is left to write, so being told to stop is the usual end.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(0));
  console.log(`Serving the page at ${url} until Ctrl-C.`);
}

export function addServe(program: Command): void {
  const command = program
    .command('serve')
    .description('Show the HTML page on this machine, and keep it current as the inputs change.')
    .argument('<input...>', INPUTS_HELP)
    .option('--port <n>', 'The port to listen on, at 127.0.0.1. 0 takes a free one.', portNumber, 0)
    .addOption(focusOption())
    .action(serve);
  addSettingFlags(addInputFlags(command), ['traceUrl', 'accepted']);
}
