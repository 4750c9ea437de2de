import type { TestUser } from '../../support/sandbox-client.js';
import { useSandbox } from '../../support/sandbox.js';

const sandbox = useSandbox();
let operator: TestUser, ada: TestUser, ben: TestUser, cy: TestUser;
let asked: string, confirmed: string, puzzled: string;

const read = async (path: string) => (await operator.api('GET', `/api/admin/${path}`)).body;

beforeAll(async () => {
  operator = await sandbox.newUser({ admin: true, consent: false });
  ada = await sandbox.newUser({ name: 'Ada' });
  ben = await sandbox.newUser({ name: 'Ben' });
  cy = await sandbox.newUser({ name: 'Cy' });

  await ada.says('remind me at 3pm to call the dentist');
  await ada.says('remind me at 4pm to call the bank');
  asked = await ada.says('delete call');

  await ben.says('remind me at 2pm to post the parcel');
  confirmed = await ben.says('remind me at 5pm to water the ferns');
  await ben.says('undo');
  puzzled = await ben.says('xqzv?');

  expect(await cy.says('remind me to buy stamps')).toContain('?');
});

it('lists the texts that ended in doubt or an undo, and not a routine question', async () => {
  expect(asked).toContain('Which one');
  expect(await read('misread')).toMatchObject({
    total: 3,
    items: [
      { sign: 'question', profileId: ben.id, text: 'xqzv?', reply: puzzled },
      { sign: 'undo', text: 'remind me at 5pm to water the ferns', reply: confirmed },
      { sign: 'question', profileName: 'Ada', text: 'delete call', reply: asked },
    ],
  });
});

it('pages and filters them', async () => {
  expect(await read('misread?sign=question&offset=1&limit=1')).toMatchObject({
    total: 2,
    items: [{ text: 'delete call' }],
  });
  expect((await operator.api('GET', '/api/admin/misread?sign=other')).status).toBe(400);
});

it('gives their share of the turns on the overview', async () => {
  await operator.api('POST', '/api/admin/overview/recount');
  expect((await read('overview?days=1')).days).toMatchObject([{ turns: 8, turnsMisread: 3 }]);
});

it('records one look for each user whose texts were shown', async () => {
  await read('misread');
  await read('misread');
  const { items } = await read('audit?action=view_misread');
  expect(items.map(({ profileName }) => profileName).sort()).toEqual(['Ada', 'Ben']);
});
