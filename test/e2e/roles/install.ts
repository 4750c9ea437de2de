import pg from 'pg';
import { GoogleStandIn } from '../../../sandbox/google/google-stand-in.js';
import { TwilioStandIn } from '../../../sandbox/twilio/twilio-stand-in.js';
import { GOOGLE_CALLBACK_PATH } from '../../../server/auth/google.guard.js';
import { INBOUND_PATH } from '../../../server/conversations/webhook-urls.js';
import { createLauncher } from '../launch/launcher.js';
import { eventually } from '../../support/eventually.js';
import { freePort } from '../../support/free-port.js';
import { returnFromGoogle, visitGoogle } from '../../support/google-sign-in.js';
import { createTestDatabase } from '../../support/postgres.js';
import { SandboxClient } from '../../support/sandbox-client.js';
import { relayTo } from './database-relay.js';

const METRICS_TOKEN = 'a-token-for-the-metrics';
export const OPERATOR = 'operator@example.com';

/** Two web processes and a worker with live settings, started together on an empty database. */
export async function startInstall(...program: Parameters<typeof createLauncher>) {
  const [launcher, database] = [await createLauncher(...program), await createTestDatabase()];
  const relay = await relayTo(database.url);
  const ports = [await freePort(), await freePort(), await freePort()];
  const PUBLIC_URL = `http://127.0.0.1:${ports[0]}`;
  const inMemory = { folder: null, now: () => new Date() };
  const twilio = await TwilioStandIn.start(inMemory);
  twilio.inboundUrl = PUBLIC_URL + INBOUND_PATH;
  const redirectUris = () => [PUBLIC_URL + GOOGLE_CALLBACK_PATH];
  const google = await new GoogleStandIn({ ...inMemory, redirectUris }).start();

  const settings = {
    ...twilio.settings,
    ...google.settings,
    PUBLIC_URL,
    HOST: '127.0.0.1',
    DATABASE_URL: relay.url,
    OPERATOR_NAME: 'Example Inc.',
    SUPPORT_CONTACT: 'help@example.com',
    ADMIN_EMAILS: OPERATOR,
  };
  const command = (word: string) => launcher.launch(settings, [word]).ended;

  async function launch(ROLE: string, port: number, extra = {}) {
    const run = launcher.launch({ ...settings, ROLE, PORT: String(port), ...extra });
    await run.address();
    const client = new SandboxClient(`http://127.0.0.1:${port}`);
    return {
      ...run,
      client,
      status: async (path: string) => (await client.request('GET', path)).status,
      logs: () =>
        run.output.stdout
          .split('\n')
          .slice(0, -1)
          .filter((line) => line.startsWith('{'))
          .map((line) => JSON.parse(line)),
      metrics: async () =>
        (
          await client.request('GET', '/metrics', undefined, {
            Authorization: `Bearer ${METRICS_TOKEN}`,
          })
        ).body,
    };
  }
  const [web, otherWeb, worker] = await Promise.all([
    launch('web', ports[0], { METRICS_TOKEN }),
    launch('web', ports[1]),
    launch('worker', ports[2], { METRICS_TOKEN }),
  ]);
  const own = new pg.Client(database.url);
  await own.connect();

  async function signUp(email?: string) {
    const phone = web.client.freshNumber();
    const { cookie } = await returnFromGoogle(
      await visitGoogle(PUBLIC_URL, email ?? `${phone}@example.com`),
    );
    const api = (method: string, path: string, body?: object) =>
      web.client.request(method, path, body, { Cookie: cookie });
    await api('POST', '/api/phone/code', { phone, consent: true });
    await api('POST', '/api/phone/verify', { code: twilio.textsTo(phone)[0].body.slice(-6) });
    await api('POST', '/api/onboarding/finish');
    await eventually(() => expect(twilio.textsTo(phone).length).toBeGreaterThan(1));
    const { id } = (await own.query('SELECT id FROM profiles WHERE phone = $1', [phone])).rows[0];
    const says = (body: string) => twilio.deliverInbound({ from: phone, body });
    return { id, phone, cookie, api, says };
  }

  async function stop() {
    await Promise.all([launcher.cleanUp(), own.end(), twilio.stop(), google.stop()]);
    relay.close();
    await database.drop();
  }

  return { web, otherWeb, worker, twilio, relay, own, command, launch, signUp, stop };
}
