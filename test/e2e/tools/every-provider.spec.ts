import { readdirSync } from 'node:fs';
import { TOOL_NAMES } from '../../../common/contracts/integrations.js';
import { Catalogue } from '../../../server/integrations/catalogue.js';
import { Connections } from '../../../server/integrations/connections.service.js';
import { FreshTokens } from '../../../server/integrations/fresh-tokens.js';
import { PROVIDERS } from '../../../server/integrations/providers/providers.js';
import { useSandbox } from '../../support/sandbox.js';
import { connect, emailOf, statusOf } from './connect-support.js';
import type { ProviderDescription, Scene, Use } from './providers/description.js';

const DESCRIBED: [string, ProviderDescription][] = await Promise.all(
  readdirSync(new URL('providers', import.meta.url))
    .map((file) => file.replace(/\.ts$/, ''))
    .filter((key) => key !== 'description')
    .map(async (key) => [key, (await import(`./providers/${key}.js`)).default]),
);
const OUTAGE = { status: 503 };

const sandbox = useSandbox({ LOG_LEVEL: 'silent' });
afterEach(async () => {
  for (const [key] of DESCRIBED) sandbox.tools[key].traffic.recover();
  // So that no earlier user's sync takes a mishap that is meant for a later one.
  await sandbox.rows.retireUsers();
});

async function connected({ tool, withoutOAuth }: ProviderDescription): Promise<Scene> {
  const user = await sandbox.newUser();
  const scene = { sandbox, user, email: emailOf(user) };
  await (withoutOAuth ? withoutOAuth.connect(scene) : connect(user, tool));
  await sandbox.wait({ minutes: 0 });
  return scene;
}

it('has a description of every provider', () => {
  const keys = PROVIDERS.map(({ make }) => make(sandbox.running.settings).key);
  expect(DESCRIBED.map(([key]) => key).sort()).toEqual(keys.sort());
  const catalogue = sandbox.running.app.get(Catalogue);
  for (const [key, { tool }] of DESCRIBED) expect(catalogue.find(tool).provider.key).toBe(key);
});

describe.each(DESCRIBED)('%s', (key, provider) => {
  const { tool, refresh, read, write, paging, withoutOAuth } = provider;
  const plainest = read ?? write;
  const standIn = () => sandbox.tools[key];
  const refreshes = () =>
    standIn().traffic.exchanges.filter(({ body }) => body?.grant_type === 'refresh_token');
  const requests = ({ request }: Use) => standIn().traffic.matching(request);
  const isConnected = async ({ user }: Scene) => (await statusOf(user, tool)).connected;

  /** Does all but say the last text. The record of traffic starts afresh from there. */
  async function leadUpTo({ prepare, texts }: Use, scene: Scene) {
    await prepare?.(scene);
    for (const text of texts.slice(0, -1)) await scene.user.says(text);
    standIn().traffic.exchanges.length = 0;
    return () => scene.user.says(texts.at(-1));
  }

  const ask = async (use: Use, scene: Scene) => (await leadUpTo(use, scene))();

  it('connects, works, and is not called once disconnected', async () => {
    const scene = await connected(provider);
    expect(await statusOf(scene.user, tool)).toMatchObject({ available: true, connected: true });
    if (read) expect(await ask(read, scene)).toMatch(read.reply);
    if (write) {
      const say = await leadUpTo(write, scene);
      const before = write.count(scene);
      expect(await say()).toMatch(write.reply);
      expect(write.count(scene)).toBe(before + 1);
    }

    expect((await scene.user.api('DELETE', `/api/integrations/${tool}`)).status).toBeLessThan(300);
    expect(await statusOf(scene.user, tool)).toMatchObject({ connected: false, account: null });
    expect(await ask({ ...plainest, prepare: undefined }, scene)).not.toMatch(plainest.reply);
    expect(requests(plainest)).toEqual([]);
  });

  if (paging) {
    it('reads every page', async () => {
      const scene = await connected(provider);
      const use = { ...read, prepare: undefined, ...paging };
      const words = await paging.fill(scene);
      const reply = await ask(use, scene);
      for (const word of words) expect(reply).toContain(word);
      const pages = requests(use).map(({ url, body }) => JSON.stringify([url, body]));
      expect(new Set(pages).size).toBeGreaterThan(1);
    });
  } else {
    it('has no pages, and asks once', async () => {
      expect(await ask(plainest, await connected(provider))).toMatch(plainest.reply);
      expect(requests(plainest)).toHaveLength(1);
    });
  }

  if (refresh === 'none') {
    it('has no refresh token, and works on without one', async () => {
      const scene = await connected(provider);
      const [connection] = await sandbox.running.app.get(Connections).of(scene.user.id);
      expect(connection.tokenExpiresAt).toBeNull();
      expect(await ask(plainest, scene)).toMatch(plainest.reply);
      expect(refreshes()).toEqual([]);
    });
  } else {
    it('refreshes an expired token, and carries on', async () => {
      const scene = await connected(provider);
      const say = await leadUpTo(plainest, scene);
      standIn().oauth.grants.expireAccessTokens(scene.email);
      expect(await say()).toMatch(plainest.reply);
      expect(refreshes()).toHaveLength(1);
    });

    it(`makes one refresh of two at once, and next uses the ${refresh} token`, async () => {
      const scene = await connected(provider);
      const { app } = sandbox.running;
      const say = await leadUpTo(plainest, scene);
      const copies = await Promise.all([1, 2].map(() => app.get(Connections).of(scene.user.id)));
      await Promise.all(copies.map(([connection]) => app.get(FreshTokens).refresh(connection)));
      expect(refreshes()).toHaveLength(1);

      standIn().oauth.grants.expireAccessTokens(scene.email);
      expect(await say()).toMatch(plainest.reply);
      const used = refreshes().map(({ body }) => body.refresh_token);
      expect([used.length, new Set(used).size]).toEqual([2, refresh === 'rotated' ? 2 : 1]);
    });
  }

  it('asks to be reconnected once access is revoked, and stops calling', async () => {
    const scene = await connected(provider);
    const say = await leadUpTo(plainest, scene);
    if (withoutOAuth) await withoutOAuth.revoke(scene);
    else standIn().oauth.grants.revokeAll(scene.email);
    expect(await say()).toContain(`/integrations?connect=${tool}`);
    expect(await statusOf(scene.user, tool)).toMatchObject({ needsReconnect: true });

    await ask({ ...plainest, prepare: undefined }, scene);
    expect(standIn().traffic.exchanges).toEqual([]);
  });

  it('waits, and asks again, when there are too many requests', async () => {
    const scene = await connected(provider);
    const use = write ?? read;
    const say = await leadUpTo(use, scene);
    const before = write?.count(scene);
    standIn().traffic.cause({ on: use.request, gives: provider.tooManyRequests });
    expect(await say()).toMatch(use.reply);
    expect(requests(use).length).toBeGreaterThan(1);
    if (write) expect(write.count(scene)).toBe(before + 1);
  });

  it('says that it is down, stays connected, and works afterwards', async () => {
    const scene = await connected(provider);
    const say = await leadUpTo(plainest, scene);
    standIn().traffic.cause({ times: Infinity, gives: OUTAGE });
    const reply = await say();
    expect(reply).toContain(TOOL_NAMES[tool]);
    expect(reply).toMatch(/can't|couldn't/);
    expect(await isConnected(scene)).toBe(true);

    standIn().traffic.recover();
    expect(await ask(plainest, scene)).toMatch(plainest.reply);
  });

  if (write) {
    it.each([
      ['is done, and its answer lost', 'lost_answer', 1],
      ['meets a server error', OUTAGE, 0],
    ])('does not repeat a write that %s', async (_, gives, made) => {
      const scene = await connected(provider);
      const say = await leadUpTo(write, scene);
      const before = write.count(scene);
      standIn().traffic.cause({ on: write.request, gives });
      const reply = await say();
      expect([requests(write).length, write.count(scene)]).toEqual([1, before + made]);
      // A provider that can be asked what happened lets us say that it worked.
      if (!made || !write.reply.test(reply)) expect(reply).toMatch(/can't (?:tell|reach)/);
    });
  } else {
    it('has no write, and repeats a read whose answer is lost', async () => {
      const say = await leadUpTo(read, await connected(provider));
      standIn().traffic.cause({ on: read.request, gives: 'lost_answer' });
      expect(await say()).toMatch(read.reply);
    });
  }
});

// Last, because it moves the clock.
it('sends the check-in whichever tool is failing', async () => {
  const users = [];
  for (const [key, provider] of DESCRIBED) {
    const { user } = await connected(provider);
    await user.says('I need to pay the rent');
    sandbox.tools[key].traffic.cause({ times: Infinity, gives: OUTAGE });
    users.push([key, user]);
  }
  await sandbox.wait({ minutes: 105 }, { jump: true });
  for (const [key, user] of users) {
    expect([key, await user.texts('checkin')]).toMatchObject([
      key,
      [{ body: expect.stringContaining('pay the rent') }],
    ]);
  }
});
