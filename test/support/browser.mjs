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

/** Firefox's own, beyond what its remote protocol switches off. With no name look-ups it can reach only 127.0.0.1. */
const QUIET_PREFERENCES = {
  'app.normandy.enabled': false,
  'app.update.enabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'toolkit.telemetry.enabled': false,
};

/** Through Puppeteer, since Playwright cannot drive Firefox ESR. */
export async function launchFirefox(executablePath) {
  const { launch } = await import('puppeteer-core');
  return launch({ browser: 'firefox', executablePath, defaultViewport: null, extraPrefsFirefox: QUIET_PREFERENCES });
}
