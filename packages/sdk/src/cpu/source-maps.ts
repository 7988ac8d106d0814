import { readFileSync } from 'node:fs';
import { findSourceMap, SourceMap, type SourceMapping } from 'node:module';
import { dirname, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { messageOf } from '#core';
import { warn } from '#host/messages';

/** Where a function is written. Lines count from 1. */
export interface Origin {
  readonly name: string;
  readonly path: string;
  readonly line: number;
}

interface LoadedMap {
  readonly map: SourceMap;
  /** What its sources are relative to. */
  readonly folder: string;
}

const MAP_COMMENT = '//# sourceMappingURL=';
const MAX_MAPS = 1000;
/** What may stand between a name and the place where V8 says its function begins: nothing, `=` or ` = `. */
const NAME_GAPS = [0, 1, 3];

function readMap(path: string): LoadedMap | undefined {
  let code: Buffer;
  try {
    code = readFileSync(path);
  } catch {
    // Code that was never a file, or whose file has gone.
    return undefined;
  }
  const at = code.lastIndexOf(MAP_COMMENT);
  const address = at < 0 ? undefined : /^(\S+)\s*$/.exec(code.toString('utf8', at + MAP_COMMENT.length))?.[1];
  if (!address) return undefined;
  const isInline = address.startsWith('data:');
  const mapPath = isInline ? path : fileURLToPath(new URL(address, pathToFileURL(path)));
  const text = isInline
    ? Buffer.from(address.slice(address.indexOf(',') + 1), 'base64').toString()
    : readFileSync(mapPath, 'utf8');
  // Node would copy the sources' text, which is most of the file.
  const { sourcesContent: _, ...payload } = JSON.parse(text.replace(/^\ufeff/, ''));
  return { map: new SourceMap(payload), folder: resolve(dirname(mapPath), payload.sourceRoot || '.') };
}

function pathOfSource(source: string, folder: string): string {
  if (source.startsWith('file:')) return fileURLToPath(source);
  // As in webpack://app/./src/a.ts, where the path is relative to the project.
  const bundled = /^[a-z-]{2,}:\/\/[^/]*\/(.*)/.exec(source);
  return bundled ? resolve(bundled[1]) : resolve(folder, source);
}

/** Leads from the code that runs back to its source. A script's map is read once, when it is first needed. */
export class SourceMaps {
  private readonly maps = new Map<string, LoadedMap | undefined>();
  private hasWarned = false;

  /** The line and column are V8's, from 0. Undefined where the script has no map, or the map has no such place. */
  originOf(script: string, name: string, line: number, column: number): Origin | undefined {
    const loaded = this.load(script);
    const entryAt = (at: number): Partial<SourceMapping & { name: string }> => loaded?.map.findEntry(line, at) ?? {};
    const { generatedLine, originalSource, originalLine = 0 } = entryAt(column);
    if (!loaded || generatedLine !== line || typeof originalSource !== 'string') return undefined;
    const starts = name ? NAME_GAPS.map((gap) => column - gap - name.length) : [];
    const named = starts.map(entryAt).find((entry, i) => entry.generatedColumn === starts[i] && entry.name);
    return { name: named?.name ?? name, path: pathOfSource(originalSource, loaded.folder), line: originalLine + 1 };
  }

  load(script: string): LoadedMap | undefined {
    if (!this.maps.has(script)) {
      if (this.maps.size === MAX_MAPS) this.maps.clear();
      this.maps.set(script, this.find(script));
    }
    return this.maps.get(script);
  }

  private find(script: string): LoadedMap | undefined {
    try {
      // Node has the maps of what a loader such as tsx has compiled, which is in no file.
      const map = findSourceMap(script);
      return map ? { map, folder: dirname(script) } : readMap(script);
    } catch (error) {
      if (!this.hasWarned)
        warn(`cannot use the source map of ${script}, so its lines are those that ran: ${messageOf(error)}`);
      this.hasWarned = true;
      return undefined;
    }
  }
}
