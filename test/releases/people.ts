// The model-written users of a saved release, and what they did before it stopped.
import { press } from '../e2e/billing/support.js';
import { dataIn, type ModelStandIn } from '../e2e/model/model-stand-in.js';
import { calls, says } from '../e2e/model/moves.js';
import { CHAT } from '../e2e/model/with-model.js';
import type { SandboxClient, TestUser } from '../support/sandbox-client.js';

export type People = Record<string, TestUser>;

/** Monday, 07:00 in Los Angeles. */
export const START = '2027-01-11T15:00:00Z';
/** Tuesday, 09:55 in Los Angeles, and just before London's evening check-in. */
const WORKERS_STOP = '2027-01-12T17:55:00Z';
const END = '2027-01-12T18:15:00Z';

const PEOPLE = {
  busy: { name: 'Zoë', mode: 'coach', goal: 'File the taxes', adhdStatus: 'not_sure' },
  connected: { connect: ['googlecalendar', 'googledocs', 'todoist', 'slack'] },
  mailing: { connect: ['gmail'] },
  dropping: {},
  choosing: {},
  timing: { plan: 'trial' },
  undoing: {},
  optedOut: {},
  unanswered: {},
  reminded: {},
  londoner: { timezone: 'Europe/London' },
  cancelling: {},
  operator: { admin: true },
};
export const STRANGER = '+14155550199';

async function tells(user: TestUser, ...texts: string[]) {
  for (const text of texts) await user.says(text);
}

async function hears(reply: Promise<string>, expected: RegExp) {
  if (!expected.test(await reply)) throw new Error(`Expected ${expected}, not: ${await reply}`);
}

/** A day of use, which ends with a question of each kind still open. */
export async function liveADay(sandbox: SandboxClient, model: ModelStandIn) {
  const people: People = {};
  for (const [role, fields] of Object.entries(PEOPLE)) people[role] = await sandbox.newUser(fields);
  const { busy, connected, mailing, dropping, choosing, timing, undoing } = people;

  await tells(
    busy,
    'remind me to call the dentist tomorrow at 3pm',
    'remind me Thursday to renew my passport',
    'haircut appointment Thursday at 3pm',
    'essay due Friday',
    'remind me to take my meds every day at 8am',
    'remind me to water the plants every Monday and Friday at 6pm',
    'remind me to pay rent on the 30th of every month',
    'I need to buy stamps',
    'I need to return the library book',
    'I need to clean the garage',
    'returned the library book',
    'drop the garage one',
    'note: the café\'s Wi-Fi is "guest"; ask Noël 🎉',
    'no check-ins on weekends',
  );
  model.script(busy, [calls('remember_fact', { text: 'works nights' }), says('Noted.')]);
  await hears(busy.says(CHAT), /works nights/);
  await busy.api('POST', '/api/automations', {
    type: 'daily_focus',
    name: 'Focus',
    cadence: { unit: 'week', every: 1, weekdays: [3] },
    time: '11:00',
  });
  await busy.waitsUntil('08:05');
  await busy.says('took my meds');

  const at = (time: string) => ({ dateTime: `2027-01-13T${time}:00-08:00` });
  const events = [{ summary: 'Design review', start: at('10:00'), end: at('11:00') }];
  await sandbox.control('POST', 'calendar', { userId: connected.id, events });
  const tasks = [
    { title: 'Send the invoice', due: '2027-01-14' },
    { title: 'Book the venue', due: '2027-01-13' },
  ];
  await sandbox.control('POST', 'outside-tasks', {
    phone: connected.phone,
    tool: 'todoist',
    tasks,
  });
  await tells(connected, 'send my weekly recap to #goals', 'yes');
  await tells(people.optedOut, 'remind me to stretch tomorrow at 11am', 'STOP');
  await people.reminded.says('remind me to move the car tomorrow at 10:05am');
  await tells(
    choosing,
    'remind me to mop tomorrow at 9:48am',
    'remind me to call Al tomorrow at 9:54am',
  );

  await sandbox.moveTo('2027-01-12T17:00:00Z', { jump: true });
  await sandbox.moveTo(WORKERS_STOP);
  await hears(choosing.says('done'), /Which one/);
  await hears(timing.says('I need to fix the bike'), /remind/);
  await hears(mailing.says("email dana@example.com that I'm running late"), /SEND/);
  await tells(undoing, 'remind me to post the lease at 4pm', 'move it to 6pm');
  await dropping.says(`to do:\n${[...'abcdef'].map((name) => `buy vitamin ${name}`).join('\n')}`);
  const everyTask = (request) => dataIn(request, 'Right now').openTasks.map(({ id }) => id);
  model.script(dropping, [(request) => calls('drop_tasks', { taskIds: everyTask(request) })]);
  await hears(dropping.says(CHAT), /Should I drop/);
  return people;
}

/** With no worker running, each of these leaves a job in the queue. */
export async function leaveWorkWaiting(sandbox: SandboxClient, people: People) {
  const { connected, cancelling, unanswered } = people;
  await sandbox.moveTo(END, { jump: true });
  await unanswered.says('remind me to feed Miso at 5pm');
  await sandbox.control('POST', 'texts', { from: STRANGER, body: 'hello?' });
  const venue = (await connected.tasks()).find(({ title }) => title === 'Book the venue');
  await connected.api('POST', `/api/tasks/${venue.id}/complete`);
  await press((await cancelling.api('POST', '/api/subscription/portal')).body.url, 'cancel');
  await sandbox.textsTo(STRANGER);
}
