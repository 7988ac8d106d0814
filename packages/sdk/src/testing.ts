// otel-timemory/testing: stop an N+1 in a test suite. Loading it turns the instrumentations on.
import { runInThisContext } from 'node:vm';
import { CallProfile, type Profile, plural, sumOf } from '#core';
import { explain, FINDING_KINDS, LEAST_CALLS, MAX_LEAST_CALLS, placeText, STRUCTURE_KINDS } from '#core/findings';
import { printable } from '#formats/terminal';
import { acceptedIds } from '#output';
import { resolveSettings } from '#settings';
import { API_KEY } from './otel.ts';
import { callsOf } from './testing/calls.ts';

export interface FindingOptions {
  /** How many calls make a finding. By default 3. */
  minCalls?: number;
  /** By default `repeated` and `duplicate`, which do not depend on time. */
  kinds?: readonly string[];
  /** The file of accepted findings. By default `timemory-accepted.json`. */
  accepted?: string;
}

/** The most calls that may be made. What is left out has no limit. */
export interface CallLimits {
  /** Queries and commands, to any database. */
  statements?: number;
  /** Outgoing HTTP and RPC calls. */
  requests?: number;
}

/** The globals of the process. Jest gives each test file others, with a `require` of its own. */
const real: typeof globalThis = runInThisContext('globalThis');
const load = real.process.getBuiltinModule('node:module').createRequire(__filename);
const recordings = (load('./testing/recordings.js') as typeof import('./testing/recordings.ts')).recordings();
const { silentDriverNote } = recordings;
recordings.patch(require.cache ?? {});
// So that the application's own spans are recorded too.
const registry = Object.getOwnPropertyDescriptor(real, API_KEY);
if (registry && !(API_KEY in globalThis)) Object.defineProperty(globalThis, API_KEY, registry);

/** The stack starts at the test's line. */
function fail(lines: readonly string[], from: (...call: never[]) => unknown): never {
  const error = new Error(lines.map(printable).join('\n'));
  Error.captureStackTrace(error, from);
  throw error;
}

function nothingRecorded(what: string): string[] {
  const why =
    silentDriverNote() ??
    'A driver makes no spans if it is mocked or bundled, if its version has no instrumentation, or if it was loaded before that. Import otel-timemory/testing before the application.';
  return [`otel-timemory: ${what} was recorded, so there is nothing to check. ${why}`];
}

/**
 * Runs the function, and gives the profile of the spans that it causes, also in a server of the same process. It writes
 * no file and prints nothing. Rejects as the function does, or with the reason why no call can be recorded.
 */
export async function record(run: () => unknown): Promise<Profile> {
  if (typeof run !== 'function')
    throw new TypeError('record takes a function, as in record(() => request(app).get("/"))');
  const profile = await recordings.record(run);
  if (typeof profile === 'string') fail([`otel-timemory cannot record: ${profile}`], record);
  const why = callsOf(profile).length === 0 ? (recordings.fault ?? silentDriverNote()) : undefined;
  if (why) fail([`otel-timemory recorded no call: ${why}`], record);
  return profile;
}

/** Throws each finding that is not accepted, with its line. It also throws if no call was recorded. */
export function assertNoFindings(profile: Profile, options: FindingOptions = {}): void {
  const { minCalls = LEAST_CALLS, kinds = STRUCTURE_KINDS } = options;
  if (!Number.isInteger(minCalls) || minCalls < 2 || minCalls > MAX_LEAST_CALLS) {
    throw new TypeError(`minCalls must be a whole number from 2 to ${MAX_LEAST_CALLS}`);
  }
  if (kinds.length === 0 || !kinds.every((kind) => FINDING_KINDS.some((known) => known === kind))) {
    throw new TypeError(`kinds must be some of ${FINDING_KINDS.join(', ')}`);
  }
  const own = CallProfile.from(profile);
  const calls = callsOf(own);
  if (calls.length === 0) fail(nothingRecorded('no query or outgoing request'), assertNoFindings);
  if (calls.every(({ kind }) => kind !== 'statement') && silentDriverNote())
    fail(nothingRecorded('no query'), assertNoFindings);

  const settings = resolveSettings({ accepted: options.accepted });
  const all = explain(own, { leastCalls: minCalls, accepted: acceptedIds(settings) }).findings;
  const findings = all.filter(({ kind }) => kinds.includes(kind));
  if (findings.length === 0) return;
  const paragraphs = findings.flatMap(({ id, claim, place, advice }, i) => [
    `${i + 1}. ${claim}`,
    ...[place, advice, `If it is meant, add {"id": "${id}", "reason": "…"} to the list in ${settings.accepted}.`]
      .filter(Boolean)
      .map((line) => `   ${line}`),
  ]);
  fail([`otel-timemory: ${plural(findings.length, 'finding')}`, ...paragraphs], assertNoFindings);
}

/** Throws the list of what ran if that is more than a limit. It also throws if a limit allows calls, and none was recorded. */
export function assertCalls(profile: Profile, limits: CallLimits): void {
  const given = Object.entries(limits ?? {}).filter(([, limit]) => limit !== undefined);
  const isValid = ([name, limit]: [string, number]): boolean =>
    ['statements', 'requests'].includes(name) && Number.isInteger(limit) && limit >= 0;
  if (given.length === 0 || !given.every(isValid)) {
    throw new TypeError('assertCalls takes whole numbers as limits, as in { statements: 2, requests: 0 }');
  }
  const calls = callsOf(CallProfile.from(profile));
  const excesses = given.flatMap(([name, limit]) => {
    const made = calls.filter(({ kind }) => kind === (name === 'statements' ? 'statement' : 'target'));
    const count = sumOf(made, (call) => call.calls);
    if (count === 0 && name === 'statements' && silentDriverNote()) fail(nothingRecorded('no query'), assertCalls);
    if (count <= limit) return [];
    const list = made.map(({ calls, value, frames }) => `  ${calls} × ${value}  ${placeText(frames)}`.trimEnd());
    return [`otel-timemory: ${plural(count, name.slice(0, -1))} ran, and the limit is ${limit}:`, ...list];
  });
  if (excesses.length > 0) fail(excesses, assertCalls);
  if (calls.length === 0 && given.some(([, limit]) => limit > 0)) {
    fail([...nothingRecorded('no query or outgoing request'), 'If none is expected, give limits of 0.'], assertCalls);
  }
}
