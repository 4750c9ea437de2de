import { gzipSync } from 'node:zlib';
import { expectSound, failRoute, shows, useConsole } from '../support/console.js';

const MAX_LANDING_SCRIPT_BYTES = 150_000;

const app = useConsole();
let page;

const button = (name) => page.getByRole('button', { name, exact: true });
const link = (name) => page.getByRole('link', { name, exact: true });
const landing = () => shows(page, 'An example conversation');
const navigation = () => page.getByRole('navigation', { name: 'Main' });

async function openAsMember(path, options = {}, fields = {}) {
  const user = await app.sandbox.newUser(fields);
  page = await app.open(path, { user, ...options });
  return user;
}

describe('a visitor', () => {
  it('gets a light landing page, all from this host', async () => {
    const responses = [];
    const before = (opening) => opening.on('response', (response) => responses.push(response));
    page = await app.open('/', { before });
    await landing();
    await shows(page, '7-day free trial, then $20/month. No card to start. For ages 18 and over.');
    await expectSound(page);

    const scripts = responses.filter((response) => response.request().resourceType() === 'script');
    const bodies = await Promise.all(scripts.map((script) => script.body()));
    expect(bodies.join()).toContain('An example conversation');
    const bytes = bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
    expect(bytes).toBeLessThanOrEqual(MAX_LANDING_SCRIPT_BYTES);
  });

  it('is told when signing in with Google fails, and can try again', async () => {
    page = await app.open('/signup/google');
    await link('Continue with Google').click();
    await link('Cancel').click();
    await shows(page, 'Failed to sign in with Google.');
    await expectSound(page);
    // An empty answer leaves the page where it is, as a slow one would.
    await page.route('**/auth/google', (route) => route.fulfill({ status: 204 }));
    await link('Continue with Google').click();
    await shows(page, 'Connecting...');
  });

  it('gets the stored theme before the app has loaded', async () => {
    async function before(opening) {
      await opening.addInitScript('localStorage.theme = "dark"');
      await opening.route('**/assets/*.js', (route) => route.abort());
    }
    page = await app.open('/', { theme: 'light', before });
    expect(await page.evaluate('getComputedStyle(document.body).backgroundColor')).toBe(
      'rgb(21, 20, 18)',
    );
  });
});

describe('the gate', () => {
  it('waits for the profile, offers a retry, and takes a member past sign-up', async () => {
    let held;
    const asked = new Promise((resolve) => (held = resolve));
    const before = (opening) => opening.route('**/api/profile', held, { times: 1 });
    await openAsMember('/signup/goal', { before }, { consent: false });
    const route = await asked;
    await shows(page, 'Loading...');
    const visits = await page.evaluate('history.length');
    const mend = await failRoute(page, 'GET', '/api/profile');
    await route.abort();
    await shows(page, "We couldn't load this page");
    await expectSound(page);

    await mend();
    await button('Try again').click();
    await page.waitForURL('**/dashboard');
    expect(await page.evaluate('history.length')).toBe(visits);
  });

  it('leads to the landing page when the sign-in has ended, and then opens only public pages', async () => {
    const user = await openAsMember('/help');
    await navigation().waitFor();
    await page.route('**/api/tasks*', async (route) => {
      await user.api('POST', '/api/sign-out', {});
      await route.continue();
    });
    await navigation().getByRole('link', { name: 'Tasks' }).click();
    await landing();
    expect(new URL(page.url()).pathname).toBe('/');

    await page.goto('/settings');
    await landing();
    await link('Privacy Policy').click();
    await page.getByRole('heading', { level: 1, name: 'Privacy Policy' }).waitFor();
  });

  it('has a screen for an unknown address, and one for a page that breaks', async () => {
    await openAsMember('/no/such/page');
    await page.getByRole('heading', { name: '404 Oops! Page not found' }).waitFor();
    await expectSound(page);
    const broken = { contentType: 'text/javascript', body: 'throw new Error("broken")' };
    await page.route('**/assets/dashboard-*.js', (route) => route.fulfill(broken), { times: 1 });
    await link('Return to Home').click();
    await shows(page, 'Unexpected Application Error!');
    await button('Reload').click();
    await shows(page, 'Check your phone');
  });
});

describe('the shell', () => {
  it('logs out from the user menu, or says that it could not', async () => {
    const user = await openAsMember('/help', {}, { name: 'sam rivera' });
    await shows(button('sam rivera'), 'SR');
    await button('sam rivera').press('Enter');
    const items = page.getByRole('menuitem');
    await items.first().waitFor();
    expect(await items.evaluateAll((all) => all.map((item) => item.getAttribute('href')))).toEqual([
      '/dashboard?tab=account',
      '/privacy',
      null,
    ]);
    await expectSound(page);

    const mend = await failRoute(page, 'POST', '/api/sign-out');
    await items.getByText('Log Out').click();
    await shows(page, 'Failed to log out. Please try again.');
    await mend();
    await button('sam rivera').click();
    await items.getByText('Log Out').click();
    await shows(page, 'You have been logged out successfully');
    await landing();
    expect((await user.api('GET', '/api/profile')).status).toBe(401);
  });

  it('has a skip link, and a sidebar that folds to icons and stays so for a week', async () => {
    const user = await openAsMember('/help');
    const width = async () => Math.ceil((await navigation().locator('..').boundingBox()).width);
    expect(await width()).toBe(256);
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    expect(await page.evaluate('document.activeElement.tagName')).toBe('MAIN');
    const phoneLink = await navigation()
      .getByRole('link', { name: 'Virtual phone' })
      .getAttribute('href');
    expect(new URL(phoneLink, app.sandbox.url).searchParams.get('number')).toBe(user.phone);
    await button('Projects').click();
    await navigation().getByRole('link', { name: 'Brain Dumps' }).waitFor({ state: 'detached' });

    await page.keyboard.press('Control+b');
    await page.reload();
    expect(await width()).toBe(48);
    await expectSound(page);
    const cookie = (await page.context().cookies()).find(({ name }) => name === 'sidebar_state');
    expect((cookie.expires - Date.now() / 1000) / 86_400).toBeCloseTo(7, 1);
  });

  it('has a sheet on a phone, which closes on the way to a page', async () => {
    await openAsMember('/help', { width: 390 });
    await button('Open menu').click();
    const sheet = page.getByRole('dialog', { name: 'Menu' });
    expect((await sheet.boundingBox()).width).toBe(288);
    await expectSound(page);
    await sheet.getByRole('link', { name: 'Tasks' }).click();
    await page.waitForURL('**/tasks');
    await sheet.waitFor({ state: 'detached' });
  });

  it('says why no texts are coming, as it changes', async () => {
    const user = await openAsMember('/help', {}, { consent: false });
    await shows(page, 'Texts are off.');
    await expectSound(page);
    await user.says('STOP');
    await shows(page, 'You opted out of texts.');
    await user.says('START');
    await page.getByText('appear only in the web chat').waitFor({ state: 'detached' });

    await app.sandbox.rows.changeFor(user, 'profiles', { unreachable_at: new Date() });
    await page.reload();
    await shows(page, "Our texts aren't reaching your phone.");
  });
});
