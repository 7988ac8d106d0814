// The one place where a finding's sentences are put together, for text, Markdown and the page alike.
import type { SourceFrame } from '../details/source.ts';
import { formatDuration, formatPercent } from '../quantity.ts';
import type { Sentences } from './finding.ts';
import { FEW_REQUESTS } from './nodes.ts';
import type { Found } from './ranking.ts';
import { RULES } from './rules/index.ts';
import { type Filling, nameOfFunction } from './samples.ts';
import { extentTerms, fixTerms, listed, nameOfUnit, partOf, placeText, shortened } from './wording.ts';

function adviceFor(filling: Filling, requests: number): string {
  if (filling.by === 'function') return 'Make that function faster, or cache its result.';
  if (filling.by === 'functions') return 'Its own code runs then, in many functions.';
  const own = `Its own code runs for ${formatDuration(filling.sampled / requests)} of that`;
  if (filling.by === 'waiting')
    return `${own}, and the rest is waiting: look for a pool, a lock, a timer or a call with no span.`;
  return `${own}. The event loop was busy for ${formatPercent(filling.busyShare)} of the recording, so it probably waits behind other requests. Look at the costliest functions of all routes.`;
}

function otherRoutesOf(others: readonly Found[]): string {
  const names = others.map(({ unit, draft }) => `${nameOfUnit(unit)} (${partOf(unit, draft.cost)})`);
  return others.length > 0 ? `It also slows ${listed(names)}.` : '';
}

const joined = (...sentences: (string | false)[]): string => sentences.filter(Boolean).join(' ');

/** For one cause, with the unit that has most to gain first. */
export function sentencesOf([first, ...others]: readonly Found[], sources: readonly SourceFrame[] = []): Sentences {
  const { kind, unit, draft, samples } = first;
  const { behind, filling } = samples;
  const { claim, outcome = '', advice, terms } = RULES[kind].tell(draft, unit);
  const requests = draft.node.site.by ? draft.node.laps : unit.requests;
  const isFew = requests > 0 && requests < FEW_REQUESTS && others.length === 0 && !first.isAboutStructure;
  return {
    claim: joined(
      draft.node.site.by ? shortened(draft.node.label) : nameOfUnit(unit),
      claim,
      filling?.by === 'function' && `Most of that is in ${nameOfFunction(filling.main)}.`,
      otherRoutesOf(others),
      isFew && `This rests on ${requests === 1 ? 'a single trace' : `only ${requests} traces`}.`,
    ),
    place: placeText(sources, sources === draft.sources ? draft.side : undefined),
    outcome,
    terms: terms ?? [...extentTerms(draft, unit, draft.count ? 'In these calls' : 'Waiting'), ...fixTerms(draft, unit)],
    advice: joined(
      filling ? adviceFor(filling, requests) : advice,
      draft.gain !== undefined &&
        behind > 0 &&
        `Up to ${formatDuration(behind / requests)} per request there is spent behind other requests, which hold the event loop.`,
    ),
  };
}
