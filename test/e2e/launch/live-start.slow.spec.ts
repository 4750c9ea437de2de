import { GoogleStandIn } from '../../../sandbox/google/google-stand-in.js';
import { newSid } from '../../../sandbox/twilio/account.js';
import { TwilioStandIn } from '../../../sandbox/twilio/twilio-stand-in.js';
import { GOOGLE_CALLBACK_PATH } from '../../../server/auth/google.guard.js';
import { INBOUND_PATH } from '../../../server/conversations/webhook-urls.js';
import { postWebhook, signatureFor } from '../../support/delivery.js';
import { eventually } from '../../support/eventually.js';
import { freePort } from '../../support/free-port.js';
import { returnFromGoogle, visitGoogle } from '../../support/google-sign-in.js';
import { createTestDatabase } from '../../support/postgres.js';
import { SandboxClient } from '../../support/sandbox-client.js';
import { createLauncher } from './launcher.js';

/** Only ever signed for and named in headers: requests go to the server's own port, as from a proxy. */
const PUBLIC_URL = 'https://app.example.com';

let launcher, database, twilio, google, settings;

beforeAll(async () => {
  launcher = await createLauncher();
  database = await createTestDatabase();
  twilio = await TwilioStandIn.start({ folder: null, now: () => new Date() });
  twilio.faults.statusCallbacks = false;
  google = await new GoogleStandIn({
    folder: null,
    now: () => new Date(),
    redirectUris: () => [PUBLIC_URL + GOOGLE_CALLBACK_PATH],
  }).start();
  settings = {
    ...twilio.settings,
    ...google.settings,
    HOST: '127.0.0.1',
    PORT: String(await freePort()),
    PUBLIC_URL,
    DATABASE_URL: database.url,
    DATABASE_POOL_SIZE: String(database.poolSize),
    OPERATOR_NAME: 'Example Inc.',
    SUPPORT_CONTACT: 'help@example.com',
  };
});
afterAll(async () => {
  await launcher.cleanUp();
  await Promise.all([twilio.stop(), google.stop(), database.drop()]);
});

it.each([
  ['NODE_ENV', 'production'],
  ['TWILIO_ACCOUNT_SID', `AC${'0'.repeat(32)}`],
  ['TWILIO_AUTH_TOKEN', 'secret'],
])('with %s alone, stops and lists what is missing', async (name, value) => {
  const { code, stdout, stderr } = await launcher.launch({ [name]: value }).ended;
  expect({ code, stdout }).toEqual({ code: 1, stdout: '' });
  expect(stderr).toMatch(/^Check these settings:\n( {2}\w+ is missing\n){9,}$/);
  expect(stderr).not.toContain(name);
});

it('gives a one-line reason when the database is down', async () => {
  const DATABASE_URL = `postgres://app:hunter2@127.0.0.1:${await freePort()}/app`;
  const { code, stderr } = await launcher.launch({ ...settings, DATABASE_URL }).ended;
  expect(code).toBe(1);
  expect(stderr).toMatch(/^Cannot open the database .*ECONNREFUSED.*\n$/);
  expect(stderr).not.toContain('hunter2');
});

describe('a live install behind a proxy', () => {
  let run;
  let client: SandboxClient;
  beforeAll(async () => {
    run = launcher.launch(settings);
    await run.address();
    client = new SandboxClient(`http://127.0.0.1:${settings.PORT}`);
  });

  function textFrom(From, Body, signedFor = PUBLIC_URL) {
    const path = `${INBOUND_PATH}?v=1`;
    const fields = { MessageSid: newSid('SM'), From, Body };
    return postWebhook(client.url + path, fields, signatureFor(signedFor + path, fields));
  }

  it.each([
    ['GET', '/sandbox'],
    ['GET', '/sandbox/index.html'],
    ['GET', '/sandbox/api/state'],
    ['GET', '/sandbox/api/texts'],
    ['POST', '/sandbox/api/users'],
    ['POST', '/sandbox/api/clock'],
  ])('does not serve %s %s', async (method, path) => {
    expect((await client.request(method, path)).status).toBe(404);
  });

  it('checks signatures against its public address, not the one the request came to', async () => {
    expect(await textFrom('+14155550150', 'hi')).toBe(200);
    expect(await textFrom('+14155550150', 'hi', client.url)).toBe(403);
  });

  it('logs a sign-up and a failed text with no words, token or phone number', async () => {
    const phone = '+14155550151';
    const visit = await visitGoogle(client.url, 'robin@example.com');
    visit.callback = new URL(visit.callback.pathname + visit.callback.search, client.url);
    const { cookie, setCookie } = await returnFromGoogle(visit);
    expect(setCookie).toContainEqual(expect.stringMatching(/^sign_in=.*; Secure/));
    const call = (method, path, body?) =>
      client.request(method, path, body, { Cookie: cookie, Origin: PUBLIC_URL });

    await call('POST', '/api/phone/code', { phone, consent: true });
    const code = twilio.textsTo(phone)[0].body.slice(-6);
    await call('POST', '/api/phone/verify', { code });
    twilio.faults.nextSend({ kind: 'refuse', status: 400, code: 30007 }, { to: phone });
    await call('POST', '/api/onboarding/finish');
    await call('POST', '/api/conversations', { body: 'note: ask Okafor about the dose' });
    await call('GET', '/api/tasks?search=Okafor');
    await textFrom(phone, 'remind me to see Dr Okafor at 3');
    await eventually(() => expect(twilio.textsTo(phone).at(-1).body).toContain('Okafor'));

    const { code: exitCode, stdout, stderr } = await run.stop('SIGTERM');
    expect(exitCode).toBe(0);
    expect(stdout).toContain('Text received');
    expect(stdout).toContain('Twilio refuses texts');
    const secrets = [
      'Okafor',
      phone.slice(2),
      `"${code}"`,
      cookie.split('=')[1],
      ...['code', 'state'].map((name) => visit.callback.searchParams.get(name)),
      settings.TWILIO_AUTH_TOKEN,
      settings.GOOGLE_CLIENT_SECRET,
    ];
    expect(secrets.filter((secret) => (stdout + stderr).includes(secret))).toEqual([]);
  });
});
