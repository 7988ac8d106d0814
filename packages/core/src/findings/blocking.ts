import type { CallNode } from '../call-node.ts';
import { CallTree } from '../call-tree.ts';
import { SERVER } from '../engine/flags.ts';
import { behindOf } from '../functions/costs.ts';
import { frameText, GARBAGE_COLLECTOR, NO_SPAN_LABEL, OTHER_FUNCTIONS } from '../functions/frame.ts';
import { fillerOf, heldIn, type MainFunction, sampledTimeOf } from '../functions/main-function.ts';
import { formatDuration } from '../quantity.ts';
import type { Draft, FindingKind } from './finding.ts';
import { hasKind, type Route } from './route.ts';
import { frequency, percent, shortened } from './wording.ts';

const LEAST_MEAN_HOLD_NS = 25e6;
const LEAST_HELD_NS = 100e6;
const LEAST_STALLED_NS = 30e6;
/** Fewer holds must be the rule for their path. Otherwise they may be a first call's loading of code, or bad luck. */
const MANY_HOLDS = 3;
/** Holds that are shorter than `LEAST_HELD_NS` must come in this share of their path's calls, since those may be bad luck too. */
const LEAST_SHARE_OF_CALLS = 0.2;
/** Of a finding's cost: the time behind other requests from which that is mentioned, and from which it is the cause. */
const NOTABLY_BEHIND = 0.2;
const MOSTLY_BEHIND = 0.5;
/** From this share of busy time, requests queue for the loop even where none holds it for long. */
const CROWDED_LOOP = 0.6;
/** These blame the time that something took. Repeated calls, by contrast, are too many however long they take. */
const ABOUT_TIME: readonly FindingKind[] = ['bottleneck', 'series', 'tail', 'segment', 'gap'];

function nameOf({ frame, caller }: MainFunction): string {
  return caller ? `${shortened(frame.name)}, called from ${shortened(frameText(caller))}` : shortened(frameText(frame));
}

const isCode = ({ frame }: MainFunction): boolean =>
  frame.key !== GARBAGE_COLLECTOR.key && frame.key !== OTHER_FUNCTIONS.key;

function holdsOf(node: CallNode, servesRequests = false): Draft[] {
  const { cpu, laps } = node;
  if (!cpu || cpu.held < Math.max(LEAST_HELD_NS, LEAST_MEAN_HOLD_NS * cpu.holds)) return [];
  // A server that is tried with one request at a time has no victims yet. A script that holds its loop never has any.
  const hasVictims = cpu.stalled >= LEAST_STALLED_NS;
  if (!hasVictims && !(servesRequests && cpu.holds >= Math.max(MANY_HOLDS, laps / 2))) return [];
  if (cpu.holds < MANY_HOLDS && !(laps > 0 && cpu.holds >= laps / 2)) return [];
  if (cpu.held < LEAST_HELD_NS * cpu.holds && cpu.holds < LEAST_SHARE_OF_CALLS * laps) return [];
  // A thread that the system has put off also seems to hold the loop, but in a different function each time.
  const main = heldIn(cpu);
  if (!main || !isCode(main)) return [];
  const howLong =
    cpu.holds > 1
      ? `${frequency(cpu.holds)}, for ${formatDuration(cpu.held / cpu.holds)} on average`
      : `for ${formatDuration(cpu.held)}`;
  const harm = hasVictims
    ? `Other requests stood still for up to ${formatDuration(cpu.stalled)} in all.`
    : 'Any other request would have to wait.';
  return [
    {
      kind: 'blocking',
      node,
      cost: cpu.held + cpu.stalled,
      gain: cpu.held + cpu.stalled,
      claim: `holds the event loop ${howLong}, in ${nameOf(main)}. ${harm}`,
      advice: /Sync$/.test(main.frame.name)
        ? 'Use the asynchronous form of that function.'
        : 'Move that work to a worker thread, or break it up with setImmediate.',
      view: 'functions',
    },
  ];
}

/** A route keeps the event loop from turning, again and again in one function, while other requests wait. */
export function blocking(route: Route): Draft[] {
  const { root, nodes } = route;
  // A pool's worker is there to be held.
  const isOnServer = ({ threads }: CallNode): boolean =>
    hasKind(root, SERVER) && threads.some((thread) => root.threads.includes(thread));
  return nodes.flatMap((node) => holdsOf(node, isOnServer(node)));
}

/** The same for code in no span, such as a timer's. */
export function blockingInNoSpan({ root }: CallTree): Draft[] {
  const tree = new CallTree();
  const node = tree.child(tree.root, NO_SPAN_LABEL);
  node.cpu = root.cpu;
  return holdsOf(node);
}

/** Says what filled a span's own time: a function, or waiting. */
function withFiller(route: Route, draft: Draft, busyShare: number): Draft {
  const { node, cost } = draft;
  const filler = fillerOf(node.cpu, cost);
  if (filler && isCode(filler)) {
    const claim = `${draft.claim} Most of that is in ${nameOf(filler)}.`;
    return { ...draft, claim, advice: 'Make that function faster, or cache its result.', view: 'functions' };
  }
  const sampled = sampledTimeOf(node.cpu);
  if (sampled > cost / 2) return { ...draft, advice: 'Its own code runs then, in many functions.', view: 'functions' };
  const own = `Its own code runs for ${formatDuration(sampled / route.requests)} of that`;
  if (busyShare < CROWDED_LOOP) {
    return {
      ...draft,
      advice: `${own}, and the rest is waiting: look for a pool, a lock, a timer or a call with no span.`,
    };
  }
  const advice = `${own}. The event loop was busy for ${percent(busyShare)} of the recording, so it probably waits behind other requests. Look at the costliest functions of all routes.`;
  return { ...draft, advice, gain: draft.gain / 2, view: 'functions', isUnfocused: true };
}

/**
 * A route's findings in the light of its samples. One whose time was mostly spent behind other requests is dropped, since
 * the fault is theirs, and their own finding says so.
 */
export function withSamples(route: Route, drafts: readonly Draft[], busyShare: number): Draft[] {
  if (!route.nodes.some(({ cpu }) => cpu)) return [...drafts];
  const isSampled = route.nodes.some(({ cpu }) => cpu?.size);
  return drafts.flatMap((draft) => {
    const { kind, node, cost } = draft;
    if (!ABOUT_TIME.includes(kind) && kind !== 'repeated') return draft;
    const behind = kind === 'gap' ? (node.cpu?.behind ?? 0) : behindOf(node);
    if (kind !== 'repeated' && behind >= MOSTLY_BEHIND * cost) return [];
    const isOwnTime = (kind === 'gap' || kind === 'bottleneck') && !route.outgoing.has(node);
    const told = isOwnTime && isSampled ? withFiller(route, draft, busyShare) : draft;
    if (behind < NOTABLY_BEHIND * cost) return told;
    const advice = `${told.advice} Up to ${formatDuration(behind / (kind === 'segment' ? node.laps : route.requests))} per request there is spent behind other requests, which hold the event loop.`;
    return { ...told, advice, gain: told.gain * Math.max(1 - behind / cost, 1 - MOSTLY_BEHIND) };
  });
}
