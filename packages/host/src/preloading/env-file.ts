// Node takes NODE_OPTIONS from --env-file only if the environment has none, and with the preload in it, it has.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import * as util from 'node:util';
import { quietly } from '#core';

/** The NODE_OPTIONS of the files that Node's arguments name, where the last one wins. Empty if there are none. */
export function optionsOfEnvFiles(nodeArguments: readonly string[], folder = '.'): string {
  let options = '';
  for (const [at, word] of nodeArguments.entries()) {
    const [flag, file = nodeArguments[at + 1]] = /^--env-file(?:-if-exists)?(?:=(.*))?$/s.exec(word) ?? [];
    if (word === '--') break;
    if (!flag) continue;
    // Whether the file may be missing is Node's to say.
    const variables = quietly(() => util.parseEnv(readFileSync(resolve(folder, file), 'utf8')));
    options = Reflect.get(variables ?? {}, 'NODE_OPTIONS') ?? options;
  }
  return options;
}

/** The arguments that a command gives to Node, also through a shell's line that does nothing else. None for any other. */
export function nodeArgumentsOf(words: readonly string[]): string[] {
  const line = words.length === 1 ? words[0] : words.length === 3 && words[1] === '-c' ? words[2] : '';
  const split = /[;&|$`]/.test(line) ? [] : (line.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? []);
  const [program = '', ...rest] = line ? split.map((word) => word.replace(/(["'])(.*?)\1/g, '$2')) : words;
  return /(^|[\\/])node(js|\.exe)?$/.test(program) ? rest : [];
}
