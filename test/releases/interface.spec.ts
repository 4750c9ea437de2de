import { sandboxSettingsSchema } from '../../sandbox/start-sandbox.js';
import { settingsSchema } from '../../server/settings.js';
import { createLauncher } from '../e2e/launch/launcher.js';
import { useSandbox } from '../support/sandbox.js';
import { breakingChanges } from './compatibility.js';
import { Release } from './release.js';
import { socketEventsOf } from './socket-events.js';

const sandbox = useSandbox();

describe.each(Release.all())('a program written for $version', (release) => {
  const { commands, settings, socketEvents } = release.read('interface.json');

  it('finds every route, parameter, field and value, and nothing newly required', async () => {
    const { body: current } = await sandbox.request('GET', '/api/openapi.json');
    expect(breakingChanges(release.read('openapi.json'), current)).toEqual([]);
  });

  it('hears every socket event, with its topics and fields', async () => {
    expect(await socketEventsOf(sandbox)).toEqual(expect.arrayContaining(socketEvents));
  });

  it('has every setting read, and needs no other', () => {
    const known = Object.keys({ ...settingsSchema.shape, ...sandboxSettingsSchema.shape });
    const required = settingsSchema.safeParse({}).error.issues.map(({ path }) => path[0]);
    expect(known).toEqual(expect.arrayContaining(settings.names));
    expect(settings.required).toEqual(expect.arrayContaining(required));
  });

  it.each(commands)('can run `followthrough %s`', async (word: string) => {
    const launcher = await createLauncher();
    // A live install with no settings stops at once, and never with the 2 of an unknown word.
    const { code, stdout, stderr } = await launcher.launch({ NODE_ENV: 'production' }, [word])
      .ended;
    await launcher.cleanUp();
    const isFlag = word.startsWith('-');
    expect(code).toBe(isFlag ? 0 : 1);
    expect(stdout + stderr).toMatch(isFlag ? /\S/ : /DATABASE_URL/);
  });
});
