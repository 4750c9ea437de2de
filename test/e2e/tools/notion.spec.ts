import { blocksIn, linkTo, textOf } from '../../../sandbox/notion/pages.js';
import { calls, says } from '../model/moves.js';
import { toolResultsIn } from '../model/model-stand-in.js';
import { withModel } from '../model/with-model.js';
import { driveUser } from './documents-support.js';

const world = withModel();
const notion = () => world.sandbox.tools.notion;
const lines = (count: number, line: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => line(index)).join('\n');

async function notionUser(...others: string[]) {
  const user = await driveUser(world.sandbox, 'notion', ...others);
  return Object.assign(user, {
    pages: () =>
      Object.fromEntries(
        notion()
          .pages.of(user.email)
          .map((page) => [page.title, textOf(page.blocks)]),
      ),
    hasPage: (title: string, text: string, more = {}) =>
      linkTo(notion().pages.add(user.email, { title, blocks: blocksIn(text), ...more })),
  });
}

it('saves a brain dump as a private page, and adds to it by name', async () => {
  const user = await notionUser();
  await user.says('brain dump: kites <b>& *string*');
  expect(await user.says('save this to notion as Ideas')).toMatch(
    /^Saved your last brain dump as "Ideas": https:\/\/www\.notion\.so\/\w{32}$/,
  );
  expect(
    notion()
      .traffic.matching(/^POST \/v1\/pages/)
      .at(-1).body.parent,
  ).toEqual({ workspace: true });
  await user.says('add to my ideas page in notion:\n- a tail');
  expect(user.pages().Ideas).toBe('kites <b>& *string*\n- a tail');
});

it.each([
  ['a line longer than a run may be', 'é😀'.repeat(1200)],
  ['more lines than a request may have blocks', lines(250, (index) => `- ${index}`)],
])('saves %s whole, in one request', async (_, body) => {
  const user = await notionUser();
  expect((await user.api('POST', '/api/notes', { body })).status).toBeLessThan(300);
  notion().traffic.exchanges.length = 0;
  await user.says('save my brain dump to notion as Long');
  expect(user.pages().Long).toBe(body);
  expect(notion().traffic.exchanges).toHaveLength(1);
});

it("offers the open to-dos of a new account's page as tasks", async () => {
  const user = await notionUser();
  expect(await user.says('read my weekend plans page in notion')).toContain('"Weekend plans" has');
  await user.says('turn it into tasks');
  await user.says('yes');
  expect((await user.tasks()).map(({ title }) => title).sort()).toEqual([
    'book a haircut',
    'return the library books',
  ]);
});

it('gives a model paged and nested blocks in order', async () => {
  const user = await notionUser();
  const list = lines(120, (index) => `- item ${index}`);
  const file = user.hasPage('Deep', `# Top\n- a\n  - b\n    - c\n${list}`);
  world.model.script(user, [calls('read_file', { file, kind: null, tool: null }), says('A list.')]);
  expect(await user.says(file)).toMatch(/^A list\./);
  expect(toolResultsIn(world.model.requestsFor(user).at(-1))).toMatchObject([
    { data: { text: `# Top\n- a\n- b\n- c\n${list}`, isOnlyTheStart: false } },
  ]);
});

it('stops at 20 requests for blocks, and says that there is more', async () => {
  const user = await notionUser();
  const link = user.hasPage(
    'Bushy',
    lines(30, () => '- outer\n  - inner'),
  );
  notion().traffic.exchanges.length = 0;
  expect(await user.says(link)).toContain('is longer than');
  expect(notion().traffic.matching(/^GET \/v1\/blocks/)).toHaveLength(20);
});

it('neither finds nor reads a page that was not shared', async () => {
  const user = await notionUser();
  const link = user.hasPage('Diary', 'Private.', { isShared: false });
  expect(await user.says('search notion for diary')).toContain('pages that you shared with me');
  expect(await user.says(link)).toContain("Notion couldn't find that, or it isn't shared");
});

it("asks before adding to a colleague's page", async () => {
  const user = await notionUser();
  user.hasPage('Ideas', 'Ours.', { authorId: '11111111-1111-4111-8111-111111111111' });
  expect(await user.says('add to my ideas page in notion: mine')).toContain('Add it there?');
  expect(user.pages().Ideas).toBe('Ours.');
  await user.says('yes');
  expect(user.pages().Ideas).toBe('Ours.\nmine');
});

it.each(['googledocs', 'googledrive'])(
  'lets the words choose between Notion and %s',
  async (tool) => {
    const user = await notionUser(tool);
    await user.says('make a notion page called Ideas: one');
    expect(await user.says('add to my ideas doc: two')).toContain("I don't know a doc called");
    await user.says('yes');
    await user.says('add to my ideas page in notion: three');
    await user.says('make a doc called Trip: four');
    expect(user.drive()).toEqual({ Ideas: 'two', Trip: 'four' });
    expect(user.pages().Ideas).toBe('one\nthree');
    expect(await user.says('search notion for ideas')).toMatch(/^Here it is: .*notion\.so/);
    expect(await user.says('search my drive for ideas')).toMatch(/^Here it is: .*google\.com/);
  },
);

it('offers the link to connect, and saves nothing elsewhere', async () => {
  const user = await driveUser(world.sandbox, 'googledocs');
  for (const text of ['save to notion: kites', 'search notion for kites']) {
    expect(await user.says(text)).toContain('connect=notion');
  }
  expect(user.drive()).toEqual({});
});

it('shows its pages in the Tools panel, and gives up its token on disconnecting', async () => {
  const user = await notionUser();
  const panel = await world.sandbox.control('GET', `tools?phone=${encodeURIComponent(user.phone)}`);
  expect(panel.sections).toMatchObject([{ title: 'Notion', rows: [{ heading: 'Weekend plans' }] }]);
  await user.api('DELETE', '/api/integrations/notion');
  expect(notion().traffic.matching(/revoke/)).toMatchObject([{ status: 200 }]);
});
