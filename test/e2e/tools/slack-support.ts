import type { Place } from '../../../sandbox/slack/workspaces.js';
import type { TestSandbox } from '../../support/sandbox.js';

let accounts = 0;

/** A user with Slack connected, whose workspace has these places as well as the usual ones. */
export async function slackUser(sandbox: TestSandbox, ...places: Place[]) {
  const email = `poster${accounts++}@example.com`;
  const { workspaces } = sandbox.tools.slack;
  for (const place of places) workspaces.put(email, place);
  return Object.assign(await sandbox.newUser({ email, connect: ['slack'] }), {
    email,
    posts: () => workspaces.posts(email).map(({ to, text }) => [to, text]),
  });
}
