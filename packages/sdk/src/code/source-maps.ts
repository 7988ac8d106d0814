import { existsSync, readFileSync, statSync } from 'node:fs';
import { findSourceMap, SourceMap, type SourceMapping } from 'node:module';
import { dirname, join, resolve, sep } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { Memo, quietly } from '#core';
import { dependencyOf } from './file-names.ts';

/** Where a function is written. Lines count from 1. */
export interface Origin {
  readonly name: string;
  readonly path: string;
  readonly line: number;
}

interface LoadedMap {
  readonly map: SourceMap;
  /** The file of each source. */
  readonly paths: Memo<string>;
}

const MAP_COMMENT = '//# sourceMappingURL=';
/** Only further comments, such as a debug id, may follow it. */
const MAP_ADDRESS = /^(\S+)\s*(?:\/\/.*\n\s*)*(?:\/\/.*)?$/;
const MAX_MAPS = 1000;
const TOO_LARGE = null;
/** What may stand between a name and the place where V8 says its function begins: nothing, `=` or ` = `. */
const NAME_GAPS = [0, 1, 3];

/** `folder` is what the map's sources are relative to. */
const loadedMap = (map: SourceMap, folder: string, script: string): LoadedMap => ({
  map,
  paths: new Memo((source) => nearest(pathOfUrl(source, folder), script), Number.POSITIVE_INFINITY),
});

function readMap(path: string, maxBytes: number): LoadedMap | typeof TOO_LARGE | undefined {
  let code: Buffer;
  try {
    if (statSync(path).size > maxBytes) return TOO_LARGE;
    code = readFileSync(path);
  } catch {
    // Code that was never a file, or whose file has gone.
    return undefined;
  }
  const at = code.lastIndexOf(MAP_COMMENT);
  const address = at < 0 ? undefined : MAP_ADDRESS.exec(code.toString('utf8', at + MAP_COMMENT.length))?.[1];
  if (!address) return undefined;
  const isInline = address.startsWith('data:');
  const mapPath = isInline ? path : fileURLToPath(new URL(address, pathToFileURL(path)));
  if (statSync(mapPath).size > maxBytes) return TOO_LARGE;
  const text = isInline
    ? Buffer.from(address.slice(address.indexOf(',') + 1), 'base64').toString()
    : readFileSync(mapPath, 'utf8');
  // Node would copy the sources' text, which is most of the file.
  const { sourcesContent: _, ...payload } = JSON.parse(text.replace(/^\ufeff/, ''));
  return loadedMap(new SourceMap(payload), pathOfUrl(payload.sourceRoot || '.', dirname(mapPath)), path);
}

/** A map's addresses are URLs. One of another system, such as `C:\src`, is given a place at the root. */
function pathOfUrl(url: string, folder: string): string {
  // Some tools write plain paths, in which a percent sign is itself.
  const path = (quietly(() => decodeURIComponent(url)) ?? url).replaceAll('\\', '/');
  // As in webpack://app/./src/a.ts or webpack://@acme/api/./src/a.ts, where the path is relative to the project.
  const bundled = /^(?!file:)[a-z-]{2,}:\/\/(?:@[^/]+\/)?[^/]*\/(.*)/.exec(path)?.[1];
  const plain = (bundled ?? path)
    .replace(/^file:\/\/[^/]*/, '')
    .replace(/^(?:.*\/)?(\w:\/)/, sep === '/' ? '/$1' : '$1');
  return resolve(bundled === undefined ? folder : '.', plain);
}

/** A map may give the place where it was built, or a root that stands for none. The file is then sought near the script. */
function nearest(path: string, script: string): string {
  if (existsSync(path) || dependencyOf(path)) return path;
  const parts = path.split(sep).slice(1);
  const project = dirname(script).split(sep);
  // Only a path that shares no folder with the script is foreign. Any other names a source that was not deployed.
  if (parts[0] === project[1] && parts[1] === project[2]) return path;
  const roots = [1, 2, 3].map((up) => project.slice(0, -up).join(sep)).filter(Boolean);
  const endings = parts.map((_, from) => parts.slice(from).join(sep));
  const places = endings.flatMap((ending) => roots.flatMap((root) => [join(root, ending), join(root, 'src', ending)]));
  return places.find((place) => place !== script && existsSync(place)) ?? path;
}

/** Leads from the code that runs back to its source. A script's map is read once, when it is first needed. */
export class SourceMaps {
  private readonly maps = new Memo((script) => this.find(script), MAX_MAPS);
  private readonly onFault: (script: string, error: unknown) => void;
  private readonly maxBytes: number;

  /** `onFault` is told of a map that is missing or damaged. One that is larger than `maxBytes` is not read. */
  constructor(onFault: (script: string, error: unknown) => void, maxBytes = Number.POSITIVE_INFINITY) {
    this.onFault = onFault;
    this.maxBytes = maxBytes;
  }

  /** The line and column are V8's, from 0. Undefined where the script has no map, or the map has no such place. */
  originOf(script: string, name: string, line: number, column: number): Origin | undefined {
    const loaded = this.maps.get(script);
    const entryAt = (at: number): Partial<SourceMapping & { name: string }> => loaded?.map.findEntry(line, at) ?? {};
    const { generatedLine, originalSource, originalLine = 0 } = entryAt(column);
    if (!loaded || generatedLine !== line || typeof originalSource !== 'string') return undefined;
    const starts = name ? NAME_GAPS.map((gap) => column - gap - name.length) : [];
    const named = starts.map(entryAt).find((entry, i) => entry.generatedColumn === starts[i] && entry.name);
    return { name: named?.name ?? name, path: loaded.paths.get(originalSource), line: originalLine + 1 };
  }

  /** Reads the script's map, if that has not been done. */
  hasMap(script: string): boolean {
    return this.maps.get(script) !== undefined;
  }

  private find(script: string): LoadedMap | typeof TOO_LARGE | undefined {
    try {
      // Node has the maps of what a loader such as tsx has compiled, which is in no file.
      const map = findSourceMap(script);
      return map ? loadedMap(map, dirname(script), script) : readMap(script, this.maxBytes);
    } catch (error) {
      this.onFault(script, error);
      return undefined;
    }
  }
}
