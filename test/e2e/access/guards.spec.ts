import { once } from 'node:events';
import { get } from 'node:http';
import { io } from 'socket.io-client';
import { newSid } from '../../../sandbox/twilio/account.js';
import { INBOUND_PATH, STATUS_PATH } from '../../../server/conversations/webhook-urls.js';
import { outboxOf, postWebhook, profileOf, signatureFor } from '../../support/delivery.js';
import { eventually } from '../../support/eventually.js';
import type { TestUser } from '../../support/sandbox-client.js';
import { useSandbox } from '../../support/sandbox.js';

const OTHER_SITE = 'http://localhost:1';

const sandbox = useSandbox();
let user: TestUser;
beforeAll(async () => {
  user = await sandbox.newUser();
});

describe('a webhook', () => {
  it.each([
    ['no signature', () => null],
    ['a made-up signature', () => 'bm90IGl0'],
    ['an altered body', (url, fields) => signatureFor(url, { ...fields, Body: 'hi' })],
    ['another sender', (url, fields) => signatureFor(url, { ...fields, From: '+12125550199' })],
    ['a signature for another address', (url, fields) => signatureFor(`${url}?v=2`, fields)],
  ])('with %s gets 403 and changes nothing', async (_name, sign) => {
    const url = sandbox.url + INBOUND_PATH;
    const fields = { MessageSid: newSid('SM'), From: user.phone, Body: 'STOP' };
    expect(await postWebhook(url, fields, sign(url, fields))).toBe(403);
    expect((await profileOf(user)).optedOut).toBe(false);
    expect(
      await sandbox.sql('SELECT FROM inbound_receipts WHERE sid = $1', [fields.MessageSid]),
    ).toEqual([]);
  });

  it('about a delivery needs a signature too', async () => {
    sandbox.twilio.faults.statusCallbacks = false;
    await user.says('hello');
    const [{ id, twilio_sid }] = await outboxOf(sandbox, user);
    const url = `${sandbox.url}${STATUS_PATH}?message=${id}`;
    const fields = { MessageSid: twilio_sid, MessageStatus: 'delivered' };

    expect(await postWebhook(url, fields, null)).toBe(403);
    expect(await outboxOf(sandbox, user)).toMatchObject([{ status: 'accepted' }]);
    expect(await postWebhook(url, fields)).toBe(204);
    expect(await outboxOf(sandbox, user)).toMatchObject([{ status: 'delivered' }]);
  });

  it.each([
    ['the longest text there can be', '語'.repeat(1600), 200],
    ['a NUL', 'hi\0', 200],
    ['an oversized body', 'a'.repeat(70_000), 413],
  ])('with %s gets its answer', async (_name, Body, status) => {
    const fields = { MessageSid: newSid('SM'), From: user.phone, Body };
    expect(await postWebhook(sandbox.url + INBOUND_PATH, fields)).toBe(status);
  });
});

describe('the API', () => {
  it.each([
    ['malformed JSON', '{"body": "hi', 400, /JSON/],
    ['a field of the wrong type', '{"body": 5}', 400, /^body: /],
    ['a list', '[]', 400, /^body: /],
    ['an oversized body', JSON.stringify({ body: 'a'.repeat(200_000) }), 413, /limit is \d+ bytes/],
  ])('says what is wrong with %s', async (_name, body, status, message) => {
    const response = await fetch(`${sandbox.url}/api/conversations`, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json', Origin: sandbox.url, Cookie: user.cookie },
      body,
    });
    expect(response.status).toBe(status);
    expect((await response.json()).error.message).toMatch(message);
  });

  it('stops taking a sign-in that has expired', async () => {
    const lapsed = await sandbox.newUser();
    await sandbox.rows.changeFor(lapsed, 'sign_ins', { expires_at: '2020-01-01' });
    expect((await lapsed.api('GET', '/api/profile')).status).toBe(401);
  });
});

describe('the socket', () => {
  const sockets = [];
  afterEach(() => sockets.splice(0).forEach((socket) => socket.close()));

  async function listen(extraHeaders) {
    const socket = io(sandbox.url, {
      extraHeaders,
      transports: ['websocket'],
      reconnection: false,
    });
    sockets.push(socket);
    const heard = [];
    socket.onAny((_name, data) => heard.push(JSON.stringify(data)));
    await new Promise((resolve) => socket.on('connect', resolve).on('connect_error', resolve));
    return { socket, heard };
  }

  it.each([
    ['no cookie', () => ({})],
    ["another site's Origin", () => ({ Cookie: user.cookie, Origin: OTHER_SITE })],
  ])('is refused with %s', async (_name, headers) => {
    expect((await listen(headers())).socket.connected).toBe(false);
  });

  it("carries a user's own events and nobody else's", async () => {
    const other = await sandbox.newUser();
    const [mine, theirs] = [
      await listen({ Cookie: user.cookie }),
      await listen({ Cookie: other.cookie }),
    ];
    await user.says('remind me to see Dr Okafor at 3');
    await other.says('remind me to feed Miso at 3');
    await eventually(() => {
      expect(mine.heard.join()).toContain('Okafor');
      expect(theirs.heard.join()).toContain('Miso');
    });
    expect(theirs.heard.join()).not.toContain('Okafor');
  });

  it('ends with the sign-in', async () => {
    const leaver = await sandbox.newUser();
    const { socket } = await listen({ Cookie: leaver.cookie });
    expect(socket.connected).toBe(true);
    await leaver.api('POST', '/api/sign-out');

    await eventually(() => expect(socket.connected).toBe(false));
    expect((await leaver.api('GET', '/api/profile')).status).toBe(401);
    expect((await listen({ Cookie: leaver.cookie })).socket.connected).toBe(false);
  });
});

it.each([
  [{ Host: 'localhost' }, 200],
  [{ Host: 'other.example' }, 403],
  [{ Host: 'localhost.example' }, 403],
  [{ Origin: 'https://other.example' }, 403],
])('the sandbox answers a request with the headers %j with %i', async (headers, status) => {
  const [response] = await once(get(`${sandbox.url}/sandbox/api/state`, { headers }), 'response');
  expect(response.resume().statusCode).toBe(status);
});
