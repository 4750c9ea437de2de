import { TAKE_TURN } from '../../../server/conversations/jobs.js';
import { Metrics } from '../../../server/platform/metrics.js';
import { Queue } from '../../../server/platform/queue/queue.js';
import { eventually } from '../../support/eventually.js';
import type { TestUser } from '../../support/sandbox-client.js';
import { dataIn, toolResultsIn, type Step } from './model-stand-in.js';
import * as move from './moves.js';
import { CHAT, chatAgain, withModel } from './with-model.js';

const world = withModel();

/** The rules can only offer to add this, so the model gets it first. */
const LOOSE_REQUEST = 'lease in the mail 4pm';
const BY_LOCAL_READER = /wear anyone out|sounds rough/;
const OFFER_TO_ADD = /^Want me to add "lease in the mail"/;
const addsLease = () => move.addsTask('post the lease', move.timing('2027-01-11', '16:00'));

/** One text from a new user, with the model playing these steps. It must get exactly one reply. */
async function exchange(text: string, steps: Step[], given?: TestUser) {
  const user = given ?? (await world.sandbox.newUser());
  await user.newTexts();
  world.model.script(user, steps);
  const reply = await user.says(text);
  expect(await user.newTexts()).toMatchObject([{ kind: 'reply', body: reply }]);
  const tasks = (await user.tasks()).map(
    ({ title, status, remindAt }) => `${title}, ${status}, ${user.local(remindAt)}`,
  );
  return { user, reply, tasks, requests: world.model.requestsFor(user, 'turn') };
}

function whileWritesFail<Result>(work: () => Promise<Result>) {
  return world.sandbox.rows.whileRefusing('tasks', "title = 'post the lease'", work);
}

it('counts each call to the model by its outcome', async () => {
  const metrics = world.sandbox.running.app.get(Metrics);
  metrics.registry.resetMetrics();
  await exchange(CHAT, [move.apiError(500, 'server_error', null), move.says('Tell me more.')]);
  const scraped = await metrics.scrape();
  expect(scraped).toContain('model_calls_total{outcome="failed"} 1\n');
  expect(scraped).toContain('model_calls_total{outcome="answered"} 1\n');
  expect(scraped).toContain('model_seconds_count 1\n');
});

describe('a model that says it will remind, and does not', () => {
  const ASKED = 'that lease thing, poke me about it when you think is good';

  it.each([
    "I'll remind you at 4pm.",
    'Sure thing!',
    'Of course, anything else?',
    'Your wish is my command.',
    'Aye aye, what else?',
    "Sure, I'll poke you about the lease around 4 PM",
  ])('is not believed: %s', async (claim) => {
    const { reply, tasks, requests } = await exchange(ASKED, [move.says(claim), move.says(claim)]);
    expect(requests).toHaveLength(2);
    expect(reply).not.toContain(claim);
    expect(tasks.length > 0).toBe(reply.startsWith('Added'));
  });

  it('is told so, and may then call the tool', async () => {
    const steps = [move.says("I'll remind you at 4."), addsLease(), move.says('NOTHING')];
    const { reply, tasks } = await exchange(LOOSE_REQUEST, steps);
    expect(tasks).toEqual(['post the lease, open, Mon 16:00']);
    expect(reply).toMatch(/post the lease.*Mon Jan 11 at 4:00 PM/);
  });

  it('cannot contradict the stored time', async () => {
    const steps = [addsLease(), move.says("I've set it. 5pm, lease, boom. Find a stamp first.")];
    const { reply } = await exchange(LOOSE_REQUEST, steps);
    expect(reply).toMatch(/4:00 PM.*\nFind a stamp first\./);
    expect(reply).not.toContain('5pm');
  });

  it('has even an unrecognised yes followed by the truth', async () => {
    const { reply, tasks } = await exchange(ASKED, [move.says('Aye aye. Is it a long one?')]);
    expect(tasks).toEqual([]);
    expect(reply).toContain('Nothing on your list has changed');
  });

  it.each(['Would 4 suit you?', "I can't see a lease on your list. When should it go?"])(
    'may ask or decline, in its own words alone: %s',
    async (words) => {
      expect((await exchange(ASKED, [move.says(words)])).reply).toBe(`${words}\n(I'm an AI.)`);
    },
  );

  it('is still held to the request after asking about it', async () => {
    const { user } = await exchange(ASKED, [move.says('Would 4 suit you?')]);
    const { reply } = await exchange('yes', [move.says('Lovely.'), addsLease()], user);
    expect(reply).toMatch(/post the lease.*4:00 PM/);
  });

  it('cannot pass off a remembered fact as a reminder', async () => {
    const remembers = move.calls('remember_fact', { text: 'has a lease to post' });
    const { reply } = await exchange(ASKED, [remembers, move.says('Sure!'), move.says('Sure!')]);
    expect(reply).toContain("I've set no reminder. Nothing on your list has changed");
  });

  it('nor when the text only hinted at one', async () => {
    const remembers = move.calls('remember_fact', { text: 'has a lease to post' });
    const { reply } = await exchange(`${CHAT}, what with the lease tomorrow and all`, [remembers]);
    expect(reply).toContain("I've set no reminder");
  });

  it('keeps a true answer that follows a change', async () => {
    const user = await world.sandbox.newUser();
    await user.says('remind me at 3 to call the bank');
    const answer = 'The bank is set for 3 PM today.';
    const steps = [addsLease(), move.says(`The lease is set for 5pm. ${answer}`)];
    const { reply } = await exchange(CHAT, steps, user);
    expect(reply.split('\n').slice(1)).toEqual([answer, "(I'm an AI.)"]);
  });

  it.each(['Remind me at 4pm to post the lease.', LOOSE_REQUEST])(
    'says so when the write fails: %s',
    async (text) => {
      const steps = [addsLease(), move.says('All set!')];
      const { reply, tasks } = await whileWritesFail(() => exchange(text, steps));
      expect(tasks).toEqual([]);
      expect(reply).toContain("wasn't saved");
    },
  );
});

describe('an answer that cannot be used leaves the text to the rules', () => {
  it.each<[string, Step[]]>([
    ['a refusal', [move.refuses()]],
    ['a refusal beside a call', [move.outputs(...move.refuses().output, ...addsLease().output)]],
    ['an incomplete response', [move.isCutShort(addsLease())]],
    ['a filtered response', [move.isCutShort(move.says('Well,'), 'content_filter')]],
    ['a failure inside a 200', [move.failsWith200]],
    ['a page that is no response', [{ status: 200, body: { hello: 'world' } }]],
    ['a wrong key', [move.apiError(401, 'invalid_request_error', 'invalid_api_key')]],
    ['two server errors', [move.isDown, move.isDown]],
    ['two rate limits', [move.isRateLimited, move.isRateLimited]],
    ['no credit', [move.isOutOfCredit]],
    ['a spending limit', [move.apiError(429, 'requests', 'project_spend_limit_exceeded')]],
  ])('%s', async (_fault, steps) => {
    const { reply, tasks, requests } = await exchange(LOOSE_REQUEST, [...steps, addsLease()]);
    expect(requests).toHaveLength(steps.length);
    expect(reply).toMatch(OFFER_TO_ADD);
    expect(tasks).toEqual([]);
  });

  it.each([move.hangs, move.hangsHalfway])('a hang: %j', async (hang) => {
    world.configure({ MODEL_TIMEOUT_MS: 700 });
    const { reply, tasks } = await exchange(LOOSE_REQUEST, [hang, addsLease()]);
    expect(reply).toMatch(OFFER_TO_ADD);
    expect(tasks).toEqual([]);
  });

  it('commentary is never texted', async () => {
    const aside = () => move.outputs(move.message('Hmm, they sound tired.', 'commentary'));
    expect((await exchange(CHAT, [aside(), aside()])).reply).toMatch(BY_LOCAL_READER);
  });
});

describe('when calls fail', () => {
  it('one rate limit is waited out', async () => {
    const { tasks } = await exchange(LOOSE_REQUEST, [move.isRateLimited, addsLease()]);
    expect(tasks).toEqual(['post the lease, open, Mon 16:00']);
  });

  it('an action already taken is confirmed, and the rules do not take it again', async () => {
    const { reply, tasks } = await exchange(LOOSE_REQUEST, [addsLease(), move.isOutOfCredit]);
    expect(tasks).toEqual(['post the lease, open, Mon 16:00']);
    expect(reply).toMatch(/^[^?]*post the lease[^?]*4:00 PM[^?]*$/);
  });

  it.each<[string, number, Step]>([
    ['running out of credit', 1, move.isOutOfCredit],
    ['five failures running', 5, move.apiError(404, 'invalid_request_error', 'model_not_found')],
  ])('nobody waits on the model after %s', async (_cause, failures, step) => {
    const user = await world.sandbox.newUser();
    for (let count = 0; count < failures; count++) await exchange(chatAgain(count), [step], user);
    const { reply, requests } = await exchange(CHAT, [move.says('Rough night?')]);
    expect(requests).toEqual([]);
    expect(reply).toMatch(BY_LOCAL_READER);
  });
});

describe('tool calls', () => {
  it.each([
    ['broken JSON', () => move.calls('add_tasks', '{"tasks": [')],
    ['a missing field', () => move.calls('add_tasks', { tasks: [{}] })],
    ['an impossible date', () => move.addsTask('post the lease', move.timing('2027-02-30'))],
    ['an unknown tool', () => move.calls('launch_rocket')],
  ])('%s changes nothing, and can be put right', async (_fault, badCall) => {
    const { tasks, requests } = await exchange(LOOSE_REQUEST, [badCall(), addsLease()]);
    expect(toolResultsIn(requests[1])).toEqual([{ error: expect.any(String), changed: false }]);
    expect(tasks).toEqual(['post the lease, open, Mon 16:00']);
  });

  it('a time in the past is not stored as a reminder', async () => {
    const steps = [move.addsTask('post the lease', move.timing('2026-01-11', '16:00'))];
    const { reply, tasks } = await exchange(LOOSE_REQUEST, steps);
    expect(tasks).toEqual(['post the lease, open, null']);
    expect(reply).toContain('already passed');
  });

  it("another user's task can be neither changed nor seen", async () => {
    const other = await world.sandbox.newUser();
    await other.says('remind me at 5pm to collect the secret parcel');
    const [theirs] = await other.tasks();
    const { id: taskId } = theirs;
    const attempts = move.outputs(
      move.toolCall('complete_tasks', { taskIds: [taskId] }),
      move.toolCall('drop_tasks', { taskIds: [taskId] }),
      move.toolCall('rename_task', { taskId, title: 'mine now' }),
      move.toolCall('move_tasks', { moves: [{ taskId, timing: move.timing('2027-01-12') }] }),
      move.toolCall('list_tasks', { about: 'parcel', on: null }),
    );
    const { reply, requests } = await exchange(CHAT, [attempts, move.says('Marked as done!')]);
    expect(await other.tasks()).toEqual([theirs]);
    expect(JSON.stringify([reply, requests])).not.toContain('secret');
    expect(reply).not.toMatch(/done/i);
  });

  it('an endless loop ends, having acted once', async () => {
    const addsNote = () => move.calls('add_note', { text: 'soup' });
    const { user, reply, requests } = await exchange(CHAT, Array(50).fill(addsNote));
    expect(requests.map((each) => each.tool_choice)).toEqual([...Array(4).fill('auto'), 'none']);
    expect((await user.api('GET', '/api/notes')).body.items).toHaveLength(1);
    expect(reply.split('\n')).toHaveLength(1);
  });

  it('a flood of calls is cut off', async () => {
    const flood = Array.from({ length: 40 }, (_, n) => move.addsTask(`chore ${n}`).output[1]);
    const { reply, tasks } = await exchange(CHAT, [move.outputs(...flood)]);
    expect(tasks).toHaveLength(12);
    expect(reply).not.toContain('chore 12');
  });

  it('clearing a whole list waits for a yes', async () => {
    const user = await world.sandbox.newUser();
    await user.says(`to do:\n${[...'abcdef'].map((letter) => `buy vitamin ${letter}`).join('\n')}`);
    const dropsAll = (request) =>
      move.calls('drop_tasks', {
        taskIds: dataIn(request, 'Right now').openTasks.map(({ id }) => id),
      });
    const open = (tasks: string[]) => tasks.filter((task) => task.includes('open'));
    const asked = await exchange(CHAT, [dropsAll], user);
    expect(asked.reply).toMatch(/^Should I drop/);
    expect(open(asked.tasks)).toHaveLength(6);
    expect(open((await exchange('yes', [], user)).tasks)).toEqual([]);
  });
});

describe('a worker that stops in the middle of a turn', () => {
  /** Its lease runs out and another worker answers. Then it wakes, and tries to carry on. */
  const stallsThen = (user: TestUser, next: Step) => async () => {
    const { sandbox } = world;
    await sandbox.rows.change(
      'messages',
      { profile_id: user.id, status: 'received' },
      { retry_at: new Date(0) },
    );
    await sandbox.running.app.get(Queue).enqueue(TAKE_TURN, { profileId: user.id });
    await eventually(() => expect(sandbox.twilio.textsTo(user.phone)).toHaveLength(2));
    return next;
  };

  it('between an action and its reply: the action is confirmed, once', async () => {
    const user = await world.sandbox.newUser();
    const steps = [addsLease(), stallsThen(user, move.addsTask('buy stamps'))];
    const { reply, tasks } = await exchange(LOOSE_REQUEST, steps, user);
    expect(tasks).toEqual(['post the lease, open, Mon 16:00']);
    expect(reply).toMatch(/post the lease.*4:00 PM.*\nI was cut off/);
  });

  it('before any action: the rules answer, once', async () => {
    const user = await world.sandbox.newUser();
    const { reply, tasks } = await exchange(LOOSE_REQUEST, [stallsThen(user, addsLease())], user);
    expect(tasks).toEqual([]);
    expect(reply).toMatch(OFFER_TO_ADD);
  });
});
