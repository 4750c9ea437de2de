import { Sweeper } from '../../../server/conversations/sweeper.js';
import { bodiesSentTo } from '../../support/delivery.js';
import { eventually } from '../../support/eventually.js';
import { fillableDisk } from '../../support/full-disk.js';
import * as move from '../model/moves.js';
import { CHAT, withModel } from '../model/with-model.js';

const world = withModel();
let disk: Awaited<ReturnType<typeof fillableDisk>>;
beforeAll(async () => {
  disk = await fillableDisk((sql, values) => world.sandbox.sql(sql, values));
});
afterEach(() => disk.free());

async function refusals(): Promise<number> {
  const sql = 'SELECT last_value + is_called::int AS count FROM disk.refusals';
  return Number((await world.sandbox.sql(sql))[0].count);
}

/** Texts while the disk is full, and gives the reply that comes once it is not. */
async function replyAfterFault(user, body: string, fill: () => Promise<unknown>) {
  const { sandbox } = world;
  const before = await refusals();
  await fill();
  expect((await sandbox.twilio.deliverInbound({ from: user.phone, body })).status).toBe(200);
  await eventually(async () => expect(await refusals()).toBeGreaterThanOrEqual(before + 3));
  expect(bodiesSentTo(sandbox, user)).toEqual([]);

  await disk.free();
  await eventually(async () => {
    await sandbox.running.app.get(Sweeper).sweepStranded();
    expect(bodiesSentTo(sandbox, user)).toHaveLength(1);
  });
  return bodiesSentTo(sandbox, user)[0];
}

describe('a text that we acknowledged is answered once the disk has room', () => {
  it('when the rules read it', async () => {
    const user = await world.sandbox.newUser();
    const reply = await replyAfterFault(user, 'remind me at 3 to feed Miso', () =>
      disk.fill('^tasks$'),
    );
    expect(reply).toContain('feed Miso');
    expect(await user.tasks()).toHaveLength(1);
  });

  it("when it fills between two of a model's steps", async () => {
    const user = await world.sandbox.newUser();
    const second = async () => {
      await disk.fill('^tasks$');
      return move.addsTask('pay rent');
    };
    world.model.script(user, [move.addsTask('feed Miso'), second, move.says('Good luck.')]);
    const reply = await replyAfterFault(user, CHAT, async () => {});
    expect(reply).toMatch(/feed Miso.*pay rent.*Good luck/s);
    expect(await user.tasks()).toHaveLength(2);
  });

  it('when it calls for a connected tool', async () => {
    const user = await world.sandbox.newUser({ connect: ['gmail'] });
    const body = 'email dana@example.com that I am running late';
    expect(await replyAfterFault(user, body, () => disk.fill('^drafts$'))).toContain('Reply SEND');
  });
});
