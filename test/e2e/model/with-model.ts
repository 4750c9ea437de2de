import { ModelClient } from '../../../server/assistant/understanding/model/model.client.js';
import type { Settings } from '../../../server/platform/settings.js';
import type { TestUser } from '../../support/sandbox-client.js';
import { startSandbox, type TestSandbox } from '../../support/sandbox.js';
import { ModelStandIn } from './model-stand-in.js';
import { says } from './moves.js';

/** A text that the rules can make nothing of, so that the model takes the turn. */
export const CHAT = 'ugh my brain is soup today';
/** The same words three times running would be taken for a machine's. */
export const chatAgain = (count: number) => CHAT + '.'.repeat(count % 2);
const chats = new WeakMap<TestUser, number>();

/** Gives a suite one sandbox whose model is the stand-in. Both are there once `beforeAll` has run. */
export function withModel(settings: Record<string, string> = {}) {
  let usual: Settings;
  const world = {
    sandbox: undefined as unknown as TestSandbox,
    model: undefined as unknown as ModelStandIn,
    /** Changes settings until the end of the test. */
    configure: (changes: Partial<Settings>) =>
      void Object.assign(world.sandbox.running.settings, changes),
    /** One turn that the model answers in these words. */
    chat: (user: TestUser, words = 'Rough night?'): Promise<string> => {
      world.model.script(user, [says(words)]);
      chats.set(user, (chats.get(user) ?? -1) + 1);
      return user.says(chatAgain(chats.get(user) ?? 0));
    },
  };
  beforeAll(async () => {
    world.model = await ModelStandIn.start();
    world.sandbox = await startSandbox({
      ...world.model.settings,
      LOG_LEVEL: 'silent',
      ...settings,
    });
    usual = { ...world.sandbox.running.settings };
  });
  afterEach(() => {
    world.configure(usual);
    // One test's faults must not leave the model switched off for the next.
    world.sandbox.running.app.get(ModelClient).breaker.noteSuccess();
    expect(world.model.refusals.splice(0)).toEqual([]);
  });
  afterAll(async () => {
    await world.model.stop();
    await world.sandbox.stop();
  });
  return world;
}
