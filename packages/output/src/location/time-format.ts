import { warnOnce } from '#host/messages';

const KNOWN = /^%[aAbBCdDeFhHIjmMprRsSTuwyYz%]$/;
/** The library's default locale is the American one, which has other forms of these. */
const IN_C_LOCALE: Readonly<Record<string, string>> = { '%c': '%a %b %e %T %Y', '%x': '%m/%d/%y', '%X': '%T' };

/** strftime in the C locale and local time. A conversion that is not known is kept as it is, with a warning. */
export function formatTime(format: string, time: Date): string {
  // Loaded here, since few runs name their folder after the time.
  const strftime: typeof import('strftime') = require('strftime');
  return format.replace(/%[-_0^#EO]?.?/gs, (conversion) => {
    if (KNOWN.test(conversion) || IN_C_LOCALE[conversion]) return strftime(IN_C_LOCALE[conversion] ?? conversion, time);
    warnOnce(`timeFormat: ${conversion} is not supported, and stays in the folder's name as it is`);
    return conversion;
  });
}
