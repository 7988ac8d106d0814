import { findSourceMap } from 'node:module';
import { basename } from 'node:path';
import type { Attributes } from '@opentelemetry/api';
import type { LabelSetting } from '#core';
import { callSites } from '#host/runtime';
import { nameWithin } from '../code/file-names.ts';
import { scriptOf } from '../code/scripts.ts';

/** Whether a label needs the call site. Taking a stack costs more than the rest of a region, so it is not done always. */
export const namesCallSite = (label: LabelSetting | undefined): boolean =>
  typeof label === 'string' && label.includes('{code.');

/** Where `entry` was called, in OpenTelemetry's attributes. Empty where the stack cannot be had. */
export function callSiteOf(entry: (...args: never[]) => unknown): Attributes {
  try {
    const site = callSites(1, entry).at(0);
    const file = site?.getFileName();
    if (!site || !file) return {};
    const [line, column] = [site.getLineNumber() ?? 1, site.getColumnNumber() ?? 1];
    // Node has maps only under --enable-source-maps.
    const origin = findSourceMap(file)?.findOrigin(line, column);
    const place = origin && 'fileName' in origin ? origin : { fileName: file, lineNumber: line };
    return {
      'code.function.name': site.getFunctionName() ?? '(anonymous)',
      'code.file.path': shortPath(place.fileName),
      'code.line.number': place.lineNumber,
    };
  } catch {
    // The working directory is gone.
    return {};
  }
}

/** From the working directory, or else the name alone: a whole path differs between machines, and may name the user. */
function shortPath(file: string): string {
  const whole = scriptOf(file) ?? file;
  return nameWithin(process.cwd(), whole) ?? basename(whole);
}
