import type { CallProfile } from '#core';
import type { Comparison } from '#core/compare';
import type { ProfilePage } from '#viewer';
import { type ComparedInputs, comparisonPage, sideBySidePage } from './comparison-page.ts';
import { htmlDocument } from './document.ts';
import { type HtmlOptions, profilePage } from './profile-page.ts';

export type { Period, ProfilePage, ShownRun, Update } from '#viewer';
export { blankPage, profilePage } from './profile-page.ts';

/** One file that needs no network, with every component, thread and process of the profile. */
export function htmlReport(profile: CallProfile, options: HtmlOptions = {}): string {
  return htmlDocument('Profile', profilePage(profile, options));
}

/** A page that asks its server for newer data. */
export function servedHtml(page: ProfilePage): string {
  return htmlDocument('Profile', page, true);
}

/** The same page for a comparison, led by the gate's verdict and its reasons. */
export function htmlComparison(comparison: Comparison, inputs: ComparedInputs): string {
  return htmlDocument('Comparison', comparisonPage(comparison, inputs));
}

/** A run against the one before it, as `serve` offers it. */
export function htmlSideBySide(comparison: Comparison): string {
  return htmlDocument('Comparison', sideBySidePage(comparison));
}
