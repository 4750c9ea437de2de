import { SandboxClient } from '../../support/sandbox-client.js';
import { createLauncher } from './launcher.js';

const SETTINGS = { PORT: '0', SANDBOX_CLOCK: '2027-01-11T15:00:00Z' };

let launcher;
let run;
let client: SandboxClient;

async function start() {
  run = launcher.launch(SETTINGS);
  client = new SandboxClient(await run.address());
}

beforeAll(async () => {
  launcher = await createLauncher();
  await start();
});
afterAll(() => launcher.cleanUp());

it('starts on its embedded database, and prints an address that serves', async () => {
  expect(client.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
  expect((await client.request('GET', '/readyz')).status).toBe(200);
});

it.each([
  [
    'a busy port',
    () => ({ PORT: new URL(client.url).port, DATA_DIR: 'other' }),
    /^Port \d+ is already in use\. .*\n$/,
  ],
  ['a data folder in use', () => SETTINGS, /^The data folder .* is in use by process \d+\. .*\n$/],
])('gives a one-line reason for %s', async (_name, settings, reason) => {
  const { code, stderr } = await launcher.launch(settings()).ended;
  expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringMatching(reason) });
});

it.each([
  ['SIGINT', 0, '+14155550101'],
  ['SIGKILL', null, '+14155550102'],
])('after %s, leaves no process and starts again where it was', async (signal, code, phone) => {
  const user = await client.newUser({ phone });
  await user.says('remind me to feed Miso in 20 minutes');
  await client.wait({ minutes: 10 });
  const state = async () => ({
    now: await client.now(),
    texts: await client.textsTo(phone),
    tasks: (await client.request('GET', '/api/tasks', undefined, { Cookie: user.cookie })).body
      .items,
  });
  const before = await state();
  expect(before.tasks).toHaveLength(1);

  expect(await run.stop(signal)).toMatchObject({ code, stderr: '' });
  expect(() => process.kill(-run.pid, 0)).toThrow('ESRCH');

  await start();
  expect(await state()).toEqual(before);
  await client.wait({ minutes: 10 });
  expect((await client.textsTo(phone)).slice(before.texts.length)).toMatchObject([
    { kind: 'reminder' },
  ]);
});
