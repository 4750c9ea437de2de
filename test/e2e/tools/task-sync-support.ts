import type { TestUser } from '../../support/sandbox-client.js';
import type { TestSandbox } from '../../support/sandbox.js';
import { emailOf } from './connect-support.js';
import type { ProviderDescription, Scene } from './providers/description.js';

type TaskTool = 'todoist' | 'linear';

/** Adds or changes tasks in the tool's own app, and syncs. */
function putThere(sandbox: TestSandbox, user: TestUser, tool: TaskTool, tasks: object[]) {
  return sandbox.control('POST', 'outside-tasks', { phone: user.phone, tool, tasks });
}

/** A new user with the tool connected, and these tasks in it. */
export async function userOf(sandbox: TestSandbox, tool: TaskTool, tasks = [], fields = {}) {
  const user = await sandbox.newUser({ connect: [tool], ...fields });
  const there = (...more: object[]) => putThere(sandbox, user, tool, more);
  for (const task of tasks) sandbox.tools[tool].tasks.put(emailOf(user), task);
  await there();
  await user.newTexts();
  return Object.assign(user, {
    there,
    held: () => sandbox.tools[tool].tasks.of(emailOf(user)),
    /** Our list, as `title | status | due day | source`. */
    here: async () =>
      (await user.tasks()).map((t) => [t.title, t.status, t.dueOn, t.source].join(' | ')),
    notices: async () => (await user.texts('notice')).map(({ body }) => body),
  });
}

/** The two task tools differ only in their requests. */
export function describeTaskTool(
  tool: TaskTool,
  requests: { list: RegExp; add: RegExp },
  tooManyRequests: ProviderDescription['tooManyRequests'],
): ProviderDescription {
  const has = ({ sandbox, user }: Scene, titles: string[]) =>
    putThere(
      sandbox,
      user,
      tool,
      titles.map((title) => ({ id: title, title, due: '2027-01-12' })),
    );
  return {
    tool,
    refresh: 'rotated',
    read: {
      prepare: (scene) => has(scene, ['Invoice']),
      texts: [`what's due in ${tool}?`],
      request: requests.list,
      reply: /Invoice/,
    },
    write: {
      texts: [`add book the venue to ${tool}`],
      request: requests.add,
      reply: /^Added to \w+: book the venue/,
      count: ({ sandbox, email }) => sandbox.tools[tool].tasks.of(email).length,
    },
    paging: {
      async fill(scene) {
        const titles = ['Invoice', 'Budget', 'Dentist'];
        scene.sandbox.tools[tool].tasks.largestPage = 2;
        await has(scene, titles);
        return titles;
      },
    },
    tooManyRequests,
  };
}
