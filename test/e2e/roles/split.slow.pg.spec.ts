import { once } from 'node:events';
import { request } from 'node:http';
import { io } from 'socket.io-client';
import { CHAT_WATCH } from '../../../common/contracts/admin-profiles.js';
import { eventually } from '../../support/eventually.js';
import { freePort } from '../../support/free-port.js';
import { OPERATOR, startInstall } from './install.js';

let install: Awaited<ReturnType<typeof startInstall>>;
const sockets = [];

beforeAll(async () => {
  install = await startInstall();
});
afterEach(() => sockets.splice(0).forEach((socket) => socket.close()));
afterAll(() => install.stop());

/** On the web process that gets no webhook and no request. */
async function openPage({ cookie }, namespace = '/', auth = {}) {
  const socket = io(install.otherWeb.client.url + namespace, {
    extraHeaders: { Cookie: cookie },
    transports: ['websocket'],
    reconnectionDelay: 50,
    forceNew: true,
    auth,
  });
  sockets.push(socket);
  const page = { socket, heard: [], connections: 0 };
  socket.onAny((name, data) => page.heard.push({ name, ...data }));
  socket.on('connect', () => (page.connections += 1));
  await eventually(() => expect(page.connections).toBe(1));
  return page;
}

/** Resolves once the server is waiting for the body. */
async function beginRequest({ client }) {
  const Origin = install.web.client.url;
  const headers = { Origin, 'Content-Type': 'application/json', Expect: '100-continue' };
  const begun = request(`${client.url}/api/tasks`, { method: 'POST', headers });
  begun.flushHeaders();
  await once(begun, 'continue');
  return begun;
}

const hears = (page, event) =>
  eventually(() => expect(page.heard).toContainEqual(expect.objectContaining(event)));
const deliveredReply = (word) => ({ status: 'delivered', body: expect.stringContaining(word) });

it('serves only health and metrics from a worker', async () => {
  const paths = [
    '/healthz',
    '/readyz',
    '/metrics',
    '/',
    '/admin/',
    '/api/profile',
    '/socket.io/?EIO=4&transport=polling',
  ];
  expect(await Promise.all(paths.map(install.worker.status))).toEqual([
    200, 200, 401, 404, 404, 404, 404,
  ]);
  expect(await Promise.all(paths.map(install.otherWeb.status))).toEqual([
    200, 200, 404, 200, 200, 401, 200,
  ]);
  const wrong = { Authorization: 'Bearer wrong' };
  expect((await install.web.client.request('GET', '/metrics', undefined, wrong)).status).toBe(401);
});

it('follows a text through the logs by ids, and counts it', async () => {
  const { web, worker, twilio } = install;
  const user = await install.signUp();
  const { sid } = await user.says('remind me to see Dr Okafor tomorrow at 3');
  await eventually(() => {
    const line = (process, msg, fields) =>
      process
        .logs()
        .find(
          (each) =>
            each.msg === msg &&
            Object.entries(fields).every(([name, value]) => each[name] === value),
        );
    const { messageId } = line(web, 'Text received', { sid, profileId: user.id });
    const { replyId } = line(worker, 'Text answered', { messageId });
    const reply = twilio.textsTo(user.phone).find(({ body }) => body.includes('Okafor'));
    expect(line(worker, 'Text sent', { messageId: replyId }).sid).toBe(reply.sid);
    expect(line(web, 'Text delivered', { messageId: replyId })).toBeDefined();
  });
  const logs = web.output.stdout + worker.output.stdout;
  expect(logs).not.toMatch(new RegExp(`Okafor|${user.phone.slice(2)}|/webhooks/|/readyz|/healthz`));

  const [ofWeb, ofWorker] = [await web.metrics(), await worker.metrics()];
  expect(ofWeb).toContain('followthrough_texts_in_total{channel="sms"} 1\n');
  expect(ofWeb).toContain('followthrough_texts_out_total{kind="reply",status="delivered"} 1\n');
  expect(ofWeb).toContain('followthrough_turn_seconds_count 0\n');
  expect(ofWorker).toContain('followthrough_turn_seconds_count 1\n');
  expect(ofWorker).toContain('followthrough_reply_seconds_count 1\n');
});

it("shows other processes' work to a user and an operator, until they sign out", async () => {
  const [user, operator] = [await install.signUp(), await install.signUp(OPERATOR)];
  const page = await openPage(user);
  const chat = await openPage(operator, CHAT_WATCH.namespace, { id: user.id });
  await user.says('remind me to feed Miso tomorrow at 3');
  await hears(page, deliveredReply('Miso'));
  await hears(page, { name: 'changed', topic: 'tasks' });
  await hears(chat, { name: CHAT_WATCH.event });

  const run = await operator.api('POST', '/api/admin/trigger', { dryRun: true });
  expect(run.body).toMatchObject({ finished: true });
  await Promise.all([user, operator].map(({ api }) => api('POST', '/api/sign-out')));
  await eventually(() => expect(sockets.filter(({ connected }) => connected)).toEqual([]));
});

it('notifies only for users with a page open, and never quotes a message', async () => {
  const [watched, unwatched] = [await install.signUp(), await install.signUp()];
  const page = await openPage(watched);
  let notified = '';
  install.own.on('notification', ({ payload }) => (notified += payload));
  await install.own.query('LISTEN "socket.io#/"');
  // For its first second, a process passes on everything.
  await eventually(async () => {
    notified = '';
    await unwatched.api('POST', '/api/conversations', { body: 'hi' });
    await unwatched.says('hello');
    const body = `${'🙂'.repeat(700)} ${page.heard.length}`;
    await watched.api('POST', '/api/conversations', { body });
    await hears(page, { body });
    await eventually(() => expect(notified).toContain(watched.id));
    expect(notified).not.toContain(unwatched.id);
  });
  expect(notified).not.toContain('🙂');
});

it('outlives the database, and has open pages read again', async () => {
  const { web, otherWeb, worker, relay, own } = install;
  const user = await install.signUp();
  const page = await openPage(user);
  const all = (path) => Promise.all([web, otherWeb, worker].map(({ status }) => status(path)));

  relay.setUp(false);
  await own.query(
    `SELECT pg_terminate_backend(pid) FROM pg_stat_activity
     WHERE datname = current_database() AND pid <> pg_backend_pid()`,
  );
  await eventually(async () => expect(await all('/readyz')).toEqual([503, 503, 503]));
  expect(await all('/healthz')).toEqual([200, 200, 200]);
  expect(await worker.metrics()).toContain('followthrough_database_up 0\n');

  relay.setUp(true);
  await eventually(() => expect(page.connections).toBe(2));
  await user.says('remind me to water the ferns tomorrow at 3');
  await hears(page, deliveredReply('ferns'));
  expect(await all('/readyz')).toEqual([200, 200, 200]);
});

it('finishes a claimed send on SIGTERM, and the backlog then shows in the metrics', async () => {
  const { web, worker, twilio, own } = install;
  const user = await install.signUp();
  let answer;
  twilio.faults.statusCallbacks = false;
  twilio.faults.answersWaitFor = new Promise((resolve) => (answer = resolve));
  const replyStatus = async () =>
    (
      await own.query("SELECT status FROM messages WHERE kind = 'reply' AND profile_id = $1", [
        user.id,
      ])
    ).rows[0]?.status;
  await user.says('hello');
  await eventually(async () => expect(await replyStatus()).toBe('sending'));

  const ended = worker.stop('SIGTERM');
  await eventually(async () => expect(await worker.status('/readyz')).toBe(503));
  expect(await worker.status('/healthz')).toBe(200);
  answer();
  expect(await ended).toMatchObject({ code: 0, stderr: '' });
  expect(await replyStatus()).toBe('accepted');

  await user.says('still there?');
  const metrics = await web.metrics();
  expect(metrics).toMatch(/^followthrough_queue_waiting\{job="take-turn"\} [1-9]/m);
  expect(Number(/^followthrough_tick_lag_seconds (.*)/m.exec(metrics)[1])).toBeGreaterThan(0);
});

it('finishes a request in flight on SIGTERM, and turns new ones away', async () => {
  const { otherWeb } = install;
  const slow = await beginRequest(otherWeb);

  const ended = otherWeb.stop('SIGTERM');
  await eventually(async () => expect(await otherWeb.status('/api/profile')).toBe(503));
  expect(await otherWeb.status('/readyz')).toBe(503);
  const [response] = await once(slow.end('{}'), 'response');
  expect(response.resume().statusCode).toBe(401);
  expect(await ended).toMatchObject({ code: 0, stderr: '' });
});

it('lets a process with both roles take over, which gives up on a request that never ends', async () => {
  const both = await install.launch('all', await freePort(), { SHUTDOWN_TIMEOUT_MS: '200' });
  await eventually(() => expect(both.output.stdout).toContain('Text answered'));
  (await beginRequest(both)).on('error', () => {});
  expect(await both.stop('SIGTERM')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Still busy after 200 ms'),
  });
});
