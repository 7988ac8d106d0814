import type * as Valibot from 'valibot';
import {
  CallProfile,
  DEFAULT_MAX_NODES,
  damaged,
  InputError,
  inferRepeats,
  messageOf,
  restoreTree,
  zeroCounts,
} from '#core';
import { profileSchema, type StoredProfile } from './schema.ts';
import { FORMAT_VERSION } from './write.ts';

let schema: ReturnType<typeof profileSchema> | undefined;

/** Whether a parsed JSON document claims to be one of our profiles, of any format version. */
export function isProfileDocument(document: unknown): document is { format: unknown } {
  if (typeof document !== 'object' || document === null || !('format' in document)) return false;
  return 'generator' in document ? document.generator === 'otel-timemory' : typeof document.format === 'number';
}

function validate(document: unknown): StoredProfile {
  if (!isProfileDocument(document)) throw new InputError('this is not an otel-timemory profile: it has no "format"');
  const { format } = document;
  if (typeof format === 'number' && format > FORMAT_VERSION) {
    throw new InputError(
      `the profile has format ${format}, and this version reads up to format ${FORMAT_VERSION}. Upgrade otel-timemory`,
    );
  }
  if (format !== FORMAT_VERSION) throw damaged(`"format" is ${JSON.stringify(format)}`);
  // Loaded at first use: most processes only ever write a profile, and pay for each module at start-up.
  const v: typeof Valibot = require('valibot');
  schema ??= profileSchema(v);
  const result = v.safeParse(schema, document, { abortEarly: true });
  if (result.success) return result.output;
  throw damaged(`at ${v.getDotPath(result.issues[0])}: ${result.issues[0].message}`);
}

/** Throws an InputError that names the place and the cause; the caller adds the file's name. */
export function profileFromDocument(document: unknown): CallProfile {
  const stored = validate(document);
  const tree = restoreTree(stored.nodes, stored.maxNodes ?? DEFAULT_MAX_NODES, stored.noSpan, stored.rules.by);
  if (!stored.repeats) inferRepeats(tree);
  return new CallProfile({ ...stored, tree, counts: { ...zeroCounts(), ...stored.counts } });
}

export function profileFromJson(text: string): CallProfile {
  let document: unknown;
  try {
    document = JSON.parse(text);
  } catch (error) {
    throw damaged(`it is not valid JSON (${messageOf(error)})`);
  }
  return profileFromDocument(document);
}
