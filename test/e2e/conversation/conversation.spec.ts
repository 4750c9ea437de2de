import { useSandbox } from '../../support/sandbox.js';
import type { TestUser } from '../../support/sandbox-client.js';

const sandbox = useSandbox();
afterEach(() => sandbox.rows.retireUsers());

async function userWho(...texts: string[]) {
  const user = await sandbox.newUser();
  for (const text of texts) await user.says(text);
  return user;
}

/** Each task as `title: status reminder`. */
async function stored(user: TestUser) {
  const tasks = await user.tasks();
  return tasks.map(({ title, status, remindAt }) =>
    `${title}: ${status} ${user.local(remindAt) ?? ''}`.trim(),
  );
}

// The tests share one clock, which only moves forward. It starts on Monday at 07:00.

describe('undo', () => {
  it.each([
    ['an addition', 'buy stamps'],
    ['a completion', 'called the bank'],
    ['an occurrence done', 'took my vitamins'],
    ['a skip', 'skip vitamins today'],
    ['a move', 'move the bank to friday'],
    ['a snooze', 'snooze the bank 1h'],
    ['a rename', 'rename the bank to ring the credit union'],
    ['a drop', 'delete the bank reminder'],
    ['several changes in one text', 'took my vitamins, move the bank to 6pm'],
  ])('takes back %s', async (_kind, change) => {
    const user = await userWho('remind me to call the bank at 3pm', 'take vitamins daily at 9pm');
    const before = await stored(user);
    await user.says(change);
    expect(await stored(user)).not.toEqual(before);
    expect(await user.says('undo')).toMatch(/^Undone/);
    expect(await stored(user)).toEqual(before);
  });
});

describe('our own questions', () => {
  it('does not take an "ok" to a later text as leave to drop everything', async () => {
    const user = await userWho('buy stamps', 'pay rent');
    expect(await user.says('delete all my tasks')).toContain('?');
    await user.says('note: parking level 3');
    await user.says('ok');
    expect(await stored(user)).toEqual(['buy stamps: open', 'pay rent: open']);
    await user.says('delete all my tasks');
    await user.says('ok');
    expect((await stored(user)).join()).not.toContain('open');
  });

  it('still knows what "done" means after an aside', async () => {
    const user = await userWho('pay rent', 'buy stamps', 'note: parking level 3', 'done');
    expect((await stored(user)).sort()).toEqual(['buy stamps: done', 'pay rent: open']);
  });

  it('confirms a first time as a first confirmation', async () => {
    const user = await userWho('buy stamps');
    expect(await user.says('5')).toBe('Got it: buy stamps, Mon Jan 11 at 5:00 PM.');
  });

  it('asks when an unlisted appointment is, and counts back from the answer', async () => {
    const user = await userWho('remind me 30 minutes before the vet');
    expect(await user.says('tomorrow at 2')).toMatch(/Tue Jan 12 at 2:00 PM.*1:30 PM/);
    expect(await stored(user)).toEqual(['vet: open Tue 13:30']);
  });

  it('takes a wordy yes, but not a yes with a but', async () => {
    const user = await userWho('remind me to mop at 4pm', "i can't today");
    await user.says('yes but not sure');
    expect(await stored(user)).toEqual(['mop: open Mon 16:00']);
    await user.says("i can't today");
    await user.says('yeah move it');
    expect(await stored(user)).toEqual([expect.stringMatching(/^mop: open Tue/)]);
  });

  it('names only the day on which a pause ends', async () => {
    const user = await userWho();
    expect(await user.says('pause until friday')).toContain('until Fri Jan 15. ');
  });
});

it('moves only what is for today with "the rest"', async () => {
  const user = await userWho(
    'call mom at 1pm',
    'remind me to mop at 4pm',
    'take vitamins daily at 9pm',
    'dentist thursday at 3',
    'remind me to pay rent on the 30th at 10am',
    'list',
  );
  await user.says('did 1, move the rest to tomorrow');
  expect(await stored(user)).toEqual([
    'call mom: done',
    'mop: open Tue 16:00',
    'take vitamins: open Mon 21:00',
    'dentist: open Thu 14:00',
    'pay rent: open Sat 10:00',
  ]);
});

it('says that nothing was saved when the write fails, and saves nothing', async () => {
  const user = await userWho('remind me to mop at 4pm');
  const reply = await sandbox.rows.whileRefusing('tasks', "title = 'post the lease'", () =>
    user.says('did the mop, remind me to post the lease at 5pm'),
  );
  expect(reply).toMatch(/^Sorry.*wasn't saved/);
  expect(await stored(user)).toEqual(['mop: open Mon 16:00']);
});

it("sends everyone else's reminder when one user's cannot be stored, and theirs a little later", async () => {
  const stuck = await userWho('remind me to oil the gate in 5 minutes');
  const other = await userWho('remind me to feed the cat in 5 minutes');
  await sandbox.rows.whileRefusing('messages', "body LIKE '%oil the gate%'", () =>
    sandbox.wait({ minutes: 5 }),
  );
  expect(await other.texts('reminder')).toHaveLength(1);
  expect(await stuck.texts('reminder')).toHaveLength(0);

  await sandbox.wait({ minutes: 1 });
  expect(await stuck.texts('reminder')).toHaveLength(1);
});

describe('answering reminders', () => {
  it('lets a late yes finish only the task that the follow-up asked about', async () => {
    const texts = ['buy stamps', 'book a haircut', 'remind me to mail the visa form in 5 min'];
    const answers = ['yep', 'Yeah, sent it', 'done 🎉'];
    const users: TestUser[] = [];
    while (users.length < answers.length) users.push(await userWho(...texts));
    await sandbox.wait({ minutes: 75 });

    for (const [index, user] of users.entries()) {
      expect(await user.says(answers[index] ?? '')).not.toContain('?');
      expect(await stored(user)).toEqual([
        'buy stamps: open',
        'book a haircut: open',
        'mail the visa form: done',
      ]);
    }
    await sandbox.wait({ hours: 3 });
    for (const user of users) expect(await user.texts('followup')).toHaveLength(1);
  });

  it('asks which, when two reminders are unanswered', async () => {
    const user = await userWho('remind me to mop in 5 min', 'remind me to call Al in 15 min');
    await sandbox.wait({ minutes: 16 });
    expect(await user.says('done')).toContain('Which one');
    expect(await stored(user)).toEqual(['mop: open', 'call Al: open']);
    await user.says('the mop');
    expect(await stored(user)).toEqual(['mop: done', 'call Al: open']);
  });

  it('does not ask which, when the earlier reminder was answered', async () => {
    const user = await userWho('remind me to mop in 5 min', 'remind me to call Al in 20 min');
    await sandbox.wait({ minutes: 6 });
    await user.says('not yet');
    await sandbox.wait({ minutes: 15 });
    await user.says('done');
    expect(await stored(user)).toEqual(['mop: open', 'call Al: done']);
  });

  it('takes a second "done" as the first one again', async () => {
    const user = await userWho('buy stamps', 'remind me to mop in 5 min');
    await sandbox.wait({ minutes: 6 });
    await user.says('done');
    expect(await user.says('done')).toBe('Already checked off: mop.');
    expect(await stored(user)).toEqual(['buy stamps: open', 'mop: done']);
  });

  it.each(['every day', 'every Monday and Tuesday'])(
    'ends one occurrence of a repeat %s, however often it is done',
    async (days) => {
      const user = await userWho(`remind me to take my pills ${days} at 1pm`);
      for (const text of ['took my pills', 'done', 'took my pills']) {
        await user.says(text);
        expect(await stored(user)).toEqual(['take my pills: open Tue 13:00']);
      }
    },
  );
});

describe('a time with no am or pm', () => {
  it.each([
    ['14:00', 'remind me at 7 to feed the fish', 'Mon Jan 11 at 7:00 PM'],
    ['23:30', 'remind me at 8 to feed the fish', 'Tue Jan 12 at 8:00 AM'],
    ['01:15', 'remind me tomorrow at 10 to feed the fish', 'Tue Jan 12 at 10:00 AM'],
  ])('at %s, "%s" is stored and confirmed as %s', async (now, text, moment) => {
    const user = await userWho();
    await user.waitsUntil(now, { jump: true });
    expect(await user.says(text)).toContain(moment);
    const [task] = await user.tasks();
    expect(user.local(task?.remindAt ?? null, "ccc LLL d 'at' h:mm a")).toBe(moment);
  });
});
