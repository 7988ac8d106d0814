import { chromium } from 'playwright-core';

/** Without these flags Chromium calls home at every start. */
const QUIET = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

export const launchChromium = (executablePath) => chromium.launch({ executablePath, args: QUIET });
