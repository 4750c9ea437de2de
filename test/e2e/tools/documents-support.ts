import { textOf } from '../../../sandbox/google/files-view.js';
import type { TestSandbox } from '../../support/sandbox.js';

let accounts = 0;

/** A user with these tools connected, and a way into their Drive. */
export async function driveUser(sandbox: TestSandbox, ...connect: string[]) {
  const email = `writer${accounts++}@example.com`;
  const user = await sandbox.newUser({ email, connect });
  const files = () => sandbox.tools.google.files.of(email);
  return Object.assign(user, {
    email,
    files,
    /** The text of each file, by its title. */
    drive: () => Object.fromEntries(files().map((file) => [file.title, textOf(file)])),
    /** Resolves to its link. Pass `email` for a file of someone else's. */
    has: async (title: string, fields: object): Promise<string> =>
      (await sandbox.control('POST', 'files', { email, title, ...fields })).link,
  });
}
