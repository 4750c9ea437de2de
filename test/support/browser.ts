import { chromium, type Browser } from 'playwright-core';
import { browserPath, hasBrowser } from './browser-path.js';

const UNWANTED_FEATURES = [
  // Each new window would render these, at a third of the cost of opening a page.
  'WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,SpareRendererForSitePerProcess',
  // Our list replaces Playwright's, so it repeats the part that bears on these tests.
  'AvoidUnnecessaryBeforeUnloadCheckSync,AvoidCorsURLLoaderRestartOnRedirect,PaintHolding',
  'DestroyProfileOnBrowserClose,HttpsUpgrades,MediaRouter,OptimizationHints,Translate',
  'AimEnabled,LensOverlay,NetworkTimeServiceQuerying',
];

/** A headless Chromium whose pages can reach loopback and nothing else. */
export function launchBrowser(): Promise<Browser> {
  if (!hasBrowser) throw new Error('No browser found. Install Chromium, or set CHROMIUM_PATH.');
  return chromium.launch({
    executablePath: browserPath,
    args: [
      // The rule covers numeric addresses as well as names.
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1',
      '--no-proxy-server',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--disable-quic',
      '--disable-gpu',
      `--disable-features=${UNWANTED_FEATURES.join()}`,
    ],
  });
}
