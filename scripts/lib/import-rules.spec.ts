import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { Linter } from 'eslint';
import tseslint from 'typescript-eslint';
import { importRules } from './import-rules.js';

/** Lints `from` in a project where it imports `to`. A `*` in the statement stands for the path. */
function lint(
  from,
  to,
  statement = "import { b } from '*';",
  textOfTarget = 'export const b = 1;',
) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'import-rules-')));
  const text = statement.replace("'*'", `'./${relative(dirname(from), to)}.js'`);
  for (const folder of ['server', 'console/features', dirname(from), dirname(to)]) {
    mkdirSync(join(root, folder), { recursive: true });
  }
  writeFileSync(join(root, `${from}.ts`), text);
  writeFileSync(join(root, `${to}.ts`), textOfTarget);
  const config = {
    files: ['**/*.ts'],
    languageOptions: { parser: tseslint.parser },
    ...importRules(root),
  };
  const messages = new Linter({ cwd: root }).verify(text, config, join(root, `${from}.ts`));
  rmSync(root, { recursive: true });
  return messages.map(({ message }) => message);
}

it.each([
  ['server/tasks/a', 'server/platform/b'],
  ['server/auth/a', 'server/sms/b'],
  ['server/platform/a', 'common/contracts/b'],
  ['server/app', 'server/admin/b'],
  ['server/cli/a', 'server/app'],
  ['admin/a', 'common/web/b'],
  ['sandbox/phone/a', 'sandbox/control/b'],
  ['console/routes/a', 'console/features/chat/b'],
  ['console/features/chat/a', 'console/ui/b'],
])('lets %s import %s', (from, to) => {
  expect(lint(from, to)).toEqual([]);
});

it.each([
  ['server/tasks/a', 'server/scheduler/b', 'modules before it'],
  ['server/sms/a', 'server/auth/b', 'modules before it'],
  ['server/admin/a', 'server/app', 'modules before it'],
  ['server/unlisted/a', 'server/platform/b', 'modules before it'],
  ['server/app', 'sandbox/b', 'server/ imports only'],
  ['common/contracts/a', 'server/b', 'common/ imports only'],
  ['admin/a', 'console/shared/b', 'admin/ imports only'],
  ['console/app/a', 'sandbox/phone/b', 'console/ imports only'],
  ['sandbox/phone/a', 'admin/b', 'sandbox/phone/ imports only'],
  ['console/routes/a', 'console/app/b', 'one way'],
  ['console/features/chat/a', 'console/features/tasks/b', 'one way'],
  ['console/ui/a', 'console/features/tasks/b', 'one way'],
])('keeps %s from importing %s', (from, to, reason) => {
  expect(lint(from, to)).toEqual([expect.stringContaining(reason)]);
});

it.each(["import type { B } from '*';", "export * from '*';", "await import('*');"])(
  'sees an upward %s',
  (statement) => {
    expect(lint('server/sms/a', 'server/modes/b', statement)).toEqual([
      expect.stringContaining('modules before it'),
    ]);
  },
);

it.each(['import', 'import type'])('refuses a cycle of files made with %s', (keyword) => {
  const back = `${keyword} { A } from './a.js'; export class B {}`;
  expect(lint('server/tasks/a', 'server/tasks/b', `${keyword} { B } from '*';`, back)).toEqual([
    expect.stringContaining('cycle'),
  ]);
});
