import type axe from 'axe-core';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { launchBrowser } from './browser.js';
import { holdRoute } from './hold-route.js';
import type { TestUser } from './sandbox-client.js';
import { startSandbox, type TestSandbox } from './sandbox.js';

export interface OpenOptions extends BrowserContextOptions {
  /** Leave out for a visitor. */
  user?: Pick<TestUser, 'cookie'>;
  width?: number;
  theme?: 'light' | 'dark';
  /** Runs before the first request, to set up `page.route`. */
  before?: (page: Page) => unknown;
}

const NARROWEST_WIDTH = 360;
const PATIENCE_MS = 20_000;

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

const complaints = new WeakMap<Page, string[]>();

async function watch(page: Page, url: string) {
  const heard: string[] = [];
  complaints.set(page, heard);
  page.on('pageerror', (error) => heard.push(error.message));
  await page.addInitScript(`addEventListener('securitypolicyviolation', (breach) =>
    console.error('Blocked by the content security policy:', breach.blockedURI))`);
  page.on('console', (message) => {
    // Chromium also logs each refusal by the API, which is an answer for the page to show, and the
    // status of the not-found page.
    const source = message.location().url;
    const isAnswer =
      message.text().startsWith('Failed to load') && !source.startsWith(`${url}/assets/`);
    if (message.type() === 'error' && !isAnswer) heard.push(message.text());
  });
  page.on('request', (request) => {
    const { protocol, origin } = new URL(request.url());
    const isForeign = protocol.startsWith('http') && origin !== url;
    if (isForeign && !request.isNavigationRequest()) heard.push(`Asked ${request.url()}`);
  });
}

async function openConsole(browser: Browser, url: string, path: string, options: OpenOptions = {}) {
  const { user, width = 1280, theme = 'light', before, ...contextOptions } = options;
  const context = await browser.newContext({
    baseURL: url,
    viewport: { width, height: 844 },
    colorScheme: theme,
    reducedMotion: 'reduce',
    timezoneId: 'America/Los_Angeles',
    ...contextOptions,
  });
  context.setDefaultTimeout(PATIENCE_MS);
  if (user) {
    const [name, value] = user.cookie.split(/=(.*)/);
    await context.addCookies([{ name, value, url }]);
  }
  const page = await context.newPage();
  await watch(page, url);
  await before?.(page);
  await page.goto(path);
  return page;
}

/** One sandbox and one browser for a test file. Pages close after each test. */
export function useConsole(settings: Record<string, string> = {}) {
  let browser: Browser;
  let sandbox: TestSandbox;
  beforeAll(async () => {
    [browser, sandbox] = await Promise.all([launchBrowser(), startSandbox(settings)]);
  });
  afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
  afterAll(async () => {
    await browser.close();
    await sandbox.stop();
  });
  return {
    get sandbox() {
      return sandbox;
    },
    open: (path: string, options?: OpenOptions) => openConsole(browser, sandbox.url, path, options),

    /** Opens a page whose data is slow and then refused. It must say each, and then try again. */
    async openAfterFailure(path: string, route: string, failure: string, options: OpenOptions) {
      const matches = new RegExp(`${route}(\\?|$)`);
      let refuse: () => void;
      const page = await openConsole(browser, sandbox.url, path, {
        ...options,
        before: async (opening) => {
          refuse = await holdRoute(opening, matches, (held) => held.fulfill({ status: 429 }));
        },
      });
      await shows(page.locator('#main'), 'Loading...');
      refuse();
      const alert = page.getByRole('alert').filter({ hasText: failure });
      await alert.waitFor();
      await page.unroute(matches);
      // The socket's first connection also loads everything again, and may get there first.
      await alert.getByRole('button').evaluateAll((all) => all.forEach((one) => one.click()));
      await alert.waitFor({ state: 'detached' });
      return page;
    },
  };
}

async function seriousFindings(page: Page, options: axe.RunOptions = {}) {
  if (!(await page.evaluate('"axe" in window'))) await page.evaluate(AXE);
  const run = JSON.stringify({ resultTypes: ['violations'], ...options });
  const violations = await page.evaluate<axe.Result[]>(
    `axe.run(${run}).then((all) => all.violations)`,
  );
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

/** A layout that follows the width in script, as the operators' app does, takes a moment to settle. */
async function sidewaysScroll(page: Page, looksLeft = 40): Promise<number> {
  const overflow = await page.evaluate<number>('document.documentElement.scrollWidth - innerWidth');
  if (overflow <= 0 || looksLeft === 0) return overflow;
  await sleep(100);
  return sidewaysScroll(page, looksLeft - 1);
}

/**
 * The page as it stands has no serious axe finding in either theme, does not scroll sideways at
 * 360 px, has logged no error and has asked no other host.
 */
export async function expectSound(page: Page) {
  const findings = await seriousFindings(page);
  const wasDark = await page.evaluate('matchMedia("(prefers-color-scheme: dark)").matches');
  await page.emulateMedia({ colorScheme: wasDark ? 'light' : 'dark' });
  findings.push(...(await seriousFindings(page, { runOnly: ['color-contrast'] })));
  await page.emulateMedia({ colorScheme: wasDark ? 'dark' : 'light' });

  const viewport = page.viewportSize();
  await page.setViewportSize({ ...viewport, width: NARROWEST_WIDTH });
  const overflow = await sidewaysScroll(page);
  await page.setViewportSize(viewport);
  if (overflow > 0) findings.push(`Scrolls ${overflow} px sideways`);

  expect([...findings, ...complaints.get(page)]).toEqual([]);
}

/** Waits until the text is on the page. */
export function shows(place: Pick<Page, 'getByText'>, text: string | RegExp) {
  return place.getByText(text).filter({ visible: true }).first().waitFor();
}

/** Makes the API refuse a route, in its own error format. Returns a function that mends it. */
export async function failRoute(
  page: Page,
  method: string,
  path: string,
  { status = 500, code = 'internal', message = 'Something went wrong. Please try again.' } = {},
) {
  const matches = (url: URL) => url.pathname === path;
  await page.route(matches, (route) =>
    route.request().method() === method
      ? route.fulfill({ status, json: { error: { code, message } } })
      : route.fallback(),
  );
  return () => page.unroute(matches);
}
