import type * as Valibot from 'valibot';
import {
  CallProfile,
  CallTree,
  DEFAULT_MAX_NODES,
  InputError,
  Measure,
  messageOf,
  PLAIN_SITE,
  Sketch,
  siteOf,
  zeroCounts,
} from '#core';
import { profileSchema, type StoredProfile } from './schema.ts';
import { FORMAT_VERSION } from './write.ts';

type StoredMeasure = NonNullable<StoredProfile['nodes'][number]['wall']>;

let schema: ReturnType<typeof profileSchema> | undefined;

const damaged = (cause: string): InputError =>
  new InputError(`the profile is damaged: ${cause}. Record it again, or restore it from a copy`);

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

function measureOf(stored: StoredMeasure): Measure {
  const measure = new Measure();
  for (const side of ['total', 'self'] as const) {
    const { sum, min, max, m2 } = stored[side];
    measure[side].merge({
      count: stored.laps,
      sum,
      min: min ?? Number.NaN,
      max: max ?? Number.NaN,
      m2: m2 ?? Number.NaN,
    });
  }
  measure.sketch = stored.sketch && new Sketch(stored.sketch);
  measure.slowest = stored.slowest;
  measure.parts = stored.parts;
  return measure;
}

function treeOf({ nodes, maxNodes }: StoredProfile): CallTree {
  const tree = new CallTree();
  const ancestors = [tree.root];
  for (const [i, stored] of nodes.entries()) {
    if (stored.depth >= ancestors.length) throw damaged(`nodes.${i} has depth ${stored.depth}, but no parent`);
    const node = tree.child(ancestors[stored.depth], stored.label, siteOf(PLAIN_SITE, stored));
    if (node.index !== i + 1) throw damaged(`nodes.${i} repeats an earlier path, or is too deep`);
    ancestors.length = stored.depth + 1;
    ancestors.push(node);
    node.errors = stored.errors;
    node.orphans = stored.orphans;
    node.services = stored.services;
    node.threads = stored.threads;
    node.wall = stored.wall && measureOf(stored.wall);
    node.others = stored.others && new Map(stored.others.map((measure) => [measure.component, measureOf(measure)]));
    node.unfinished = stored.unfinished && measureOf(stored.unfinished);
  }
  tree.maxNodes = maxNodes ?? DEFAULT_MAX_NODES;
  return tree;
}

/** Throws an InputError that names the place and the cause; the caller adds the file's name. */
export function profileFromDocument(document: unknown): CallProfile {
  const stored = validate(document);
  return new CallProfile({ ...stored, tree: treeOf(stored), counts: { ...zeroCounts(), ...stored.counts } });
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
