import { useSandbox } from '../../support/sandbox.js';

// The clock starts on Monday 11 January 2027 at 07:00, and only moves forward.
const sandbox = useSandbox();

async function userWhoSaid(...texts: string[]) {
  const user = await sandbox.newUser();
  for (const text of texts) await user.says(text);
  return user;
}

const lastText = async (user, kind: string) => (await user.texts(kind)).at(-1)?.body;

describe('a goal', () => {
  it('takes a list of steps, and names the next when one is done', async () => {
    const user = await sandbox.newUser();
    expect(await user.says('I want to finish my thesis by March 1')).toMatch(
      /Mon Mar 1 \(49 days left\).*first step\?/,
    );
    await user.says('outline chapter one, then write the intro');
    expect(await user.says('outline done')).toContain('Next step: write the intro');
    expect(await user.tasks()).toMatchObject([
      { title: 'finish my thesis', status: 'open' },
      { title: 'outline chapter one', status: 'done' },
      { title: 'write the intro', status: 'open' },
    ]);
  });

  it('records progress, and stays open', async () => {
    const user = await userWhoSaid('I want to finish my thesis by March 1', 'write the intro');
    expect(await user.says('wrote 300 words')).toContain('Logged on "finish my thesis"');
    expect(await user.says("how's my thesis going?")).toContain('wrote 300 words');
    expect((await user.tasks()).map(({ status }) => status)).toEqual(['open', 'open']);
  });

  it('takes a date as the answer to its question', async () => {
    const user = await userWhoSaid('my goal is to run a marathon');
    expect(await user.says('October 10')).toContain('run a marathon, by Sun Oct 10');
    expect(await user.tasks()).toHaveLength(1);
  });
});

describe('a named list', () => {
  it('keeps items apart from tasks, and can be undone', async () => {
    const user = await userWhoSaid('add milk and eggs to groceries');
    expect(await user.says('got the milk')).toBe('Off groceries: milk. Left: eggs.');
    await user.says('undo');
    expect(await user.says("what's on groceries?")).toBe('On groceries: eggs, milk.');
    expect(await user.tasks()).toEqual([]);
  });
});

describe('how much we text', () => {
  it.each(['too many texts', "I don't want to unsubscribe, but you text me too much"])(
    'steps down on %j, and keeps texts on',
    async (text) => {
      const user = await sandbox.newUser();
      expect(await user.says(text)).toContain("fewer texts. You'll still get");
      const { body } = await user.api('GET', '/api/profile');
      expect(body).toMatchObject({ textLevel: 'fewer', optedOut: false, paused: false });
    },
  );
});

describe('a focus block', () => {
  it('checks back, and takes more time and a break', async () => {
    const user = await userWhoSaid('I need to write the report');
    expect(await user.says('working on the report for 40 min')).toContain('check back at 7:40 AM');
    await user.waitsUntil('07:40');
    expect(await lastText(user, 'followup')).toContain('write the report');
    expect(await user.says('10 more')).toContain('check back at 7:50 AM');
    await user.waitsUntil('07:50');
    expect(await user.says('break')).toBe("Enjoy the break. I'll check back at 8:00 AM.");
  });

  it('gives someone who is stuck a first step that fits the task', async () => {
    const user = await userWhoSaid('I need to call the bank', 'I need to clean the kitchen');
    const call = await user.says("I can't get started on the bank");
    const chore = await user.says("I can't get started on the kitchen");
    expect(call).toMatch(/^Five minutes.*number/);
    expect(chore).toMatch(/^Five minutes(?!.*number)/);
  });
});

describe('a dose', () => {
  it.each(['I take my meds at 8 and 1', 'doctor put me on metformin, 8am and 1pm every day'])(
    'repeats at each hour of %j',
    async (text) => {
      const user = await userWhoSaid(text);
      expect((await user.tasks()).map(({ repeat }) => repeat?.time)).toEqual(['08:00', '13:00']);
    },
  );

  it('is answered from the log, and is not taken when it has run out', async () => {
    const [user, other] = [
      await userWhoSaid('I take my meds at 8am'),
      await userWhoSaid('I take my meds at 8am'),
    ];
    await user.waitsUntil('08:05');
    expect(await user.says('did I take my meds?')).toContain('not logged today');
    await user.says('took em');
    expect(await user.says('took my meds')).toContain('Already logged at 8:05 AM');
    expect(await user.says('did I take my meds?')).toContain('logged today at 8:05 AM');

    expect(await other.says('ran out')).toContain('Not logged as taken');
    expect(await other.says('yes')).toContain('refill my meds');
  });
});

describe('over several days', () => {
  it('counts a habit, and lets a count be moved or taken back', async () => {
    const user = await userWhoSaid('gym 3 times a week');
    await user.waitsUntil('2027-01-12T10:00', { jump: true });
    expect(await user.says('went to the gym')).toContain('1 of 3');
    expect(await user.says('actually that was yesterday')).toContain(
      "Logged for Mon Jan 11: gym. That's 1 of 3",
    );
    expect(await user.says('hit the gym')).toContain('2 of 3');
    expect(await user.says("actually I didn't")).toContain('1 of 3');
    expect(await user.says('what did I get done this week?')).toBe('1 done this week: gym.');
  });

  it('asks about a wait on its day, and offers words to chase with', async () => {
    const user = await userWhoSaid('waiting on Dana for the contract');
    await user.waitsUntil('2027-01-14T20:00');
    expect((await user.newTexts()).filter(({ body }) => body.includes('contract'))).toHaveLength(1);
    await user.waitsUntil('2027-01-15T09:00');
    expect((await user.newTexts()).at(-1)?.body).toContain('the contract from Dana');
    expect(await user.says('not yet')).toMatch(/Mon Jan 18[^]*checking in on the contract/);
    await user.says('Dana sent the contract');
    expect(await user.tasks()).toMatchObject([{ status: 'done' }]);
  });
});
