import { outcomes } from '../../../test/support/outcomes.js';
import { at, dentist, speaker, task, TODAY } from '../../../test/support/wording.js';
import { countSegments, isGsm7, MAX_TEXT_LENGTH } from '../../language/segments.js';
import { wordPlanned } from '../../scheduler/wording/word-planned.js';
import type { Outcome } from '../commands/command.js';
import { help } from '../commands/safety/help.js';
import { holdForCrisis } from '../commands/safety/hold-for-crisis.js';
import { stopTexts } from '../commands/safety/stop-texts.js';
import { pause } from '../commands/settings/pause.js';
import { resume } from '../commands/settings/resume.js';
import { setMode } from '../commands/settings/set-mode.js';
import { deferTasks } from '../commands/tasks/defer-tasks.js';
import { keepOnTask } from '../commands/tasks/keep-on.js';
import { startTask } from '../commands/tasks/start-task.js';
import { wordReply } from './word-reply.js';

const LINK = /https:\/\/example\.com\/pay\?c=\w+$/;
const PROMISE =
  /I'll (remind|check|bring|keep on|expect)|Expect me|still come|next one|reminder (comes|\w{3} )|on again\. The|your check-in|should I remind|want a reminder/i;

const longGone = speaker({ accessUntil: at('10:00', '2027-01-01') });
const justGone = speaker({ accessUntil: at('09:00') });
const trialing = speaker({ accessUntil: at('10:00', '2027-01-15') });

const tax = task('tax form');
const call = task('call Mom', { remindAt: at('15:00') });
const begun = task('essay', { followUpAt: at('10:25') });
const rent = task('rent', { remindOn: '2027-01-14', remindAt: at('08:34', '2027-01-14') });
const pills = task('pills', {
  repeat: { cadence: { unit: 'day', every: 1 }, startsOn: TODAY, time: '08:00' },
  remindOn: '2027-01-13',
  remindAt: at('08:00', '2027-01-13'),
});

const { of, added, done } = outcomes;

const FOLLOW_UPS: [string, Outcome][] = [
  ['starting', of(startTask, { task: begun, firstStep: false })],
  ['keep on me', of(keepOnTask, [begun])],
  ['not yet', of(deferTasks, [tax])],
  ['a day with no time', added(rent)],
  ['resuming', of(resume, at('13:00'))],
  ['coach mode', of(setMode, 'coach')],
];
const REMINDERS: [string, Outcome][] = [
  ['an appointment', added(dentist)],
  ['a list', added(dentist, pills, call)],
  ['no time', added(tax)],
  ['a repeat', added(pills)],
  ['a repeat done', done([pills])],
  ['a snooze', of(deferTasks, [call])],
  ['a pause', of(pause, null)],
];

it.each([...FOLLOW_UPS, ...REMINDERS])(
  'promises nothing for %s once all has stopped',
  (_name, outcome) => {
    expect(wordReply([outcome], speaker()).body).toMatch(PROMISE);
    const { body } = wordReply([outcome], longGone);
    expect(body).not.toMatch(PROMISE);
    expect(body).toContain("I can't remind you, follow up or check in");
    expect(body).toMatch(LINK);
  },
);

it.each(FOLLOW_UPS)(
  'promises no follow-up or check-in for %s in the last week',
  (_name, outcome) => {
    const { body } = wordReply([outcome], justGone);
    expect(body).not.toMatch(/I'll (check|bring|keep on|expect)|Expect me|next one|your check-in/);
    expect(body).toContain('check-ins are off, and reminders stop Tue Jan 19 at 9:00 AM');
  },
);

it('still promises a reminder that will go', () => {
  expect(wordReply([added(dentist)], justGone).body).toContain("I'll remind you Tue Jan 12");
});

it('mentions the plan during a trial only for a reminder beyond it', () => {
  const far = task('renew passport', { remindAt: at('10:00', '2027-01-22') });
  expect(wordReply([added(call)], trialing).body).not.toMatch(LINK);
  expect(wordReply([added(far)], trialing).body).toMatch(/reminders stop Fri Jan 22 at 10:00 AM/);
});

it.each([holdForCrisis, help, stopTexts])('asks for no money beside $name', (command) => {
  expect(wordReply([added(call), of(command, true)], longGone).body).not.toContain('/pay');
});

it('keeps the link at the end of a reply that has to be cut', () => {
  const tasks = Array.from({ length: 200 }, (_, index) => ({
    ...call,
    title: `chore number ${index}`,
  }));
  const { body } = wordReply([added(...tasks)], longGone);
  expect(body.length).toBeLessThanOrEqual(MAX_TEXT_LENGTH);
  expect(body).toMatch(LINK);
});

it.each([
  [[pills], false],
  [[{ ...pills, title: 'take all of the pills '.repeat(20) }], true],
  [[pills, call, dentist], false],
])('fits the link into the last reminder of a series (%#)', (tasks, late) => {
  const { body } = wordPlanned({ kind: 'reminder', tasks, late, endsSeries: true }, justGone, null);
  expect(body).toContain(justGone.payLink);
  expect(countSegments(body)).toBeLessThanOrEqual(2);
});

it.each(['trial_ending', 'trial_ended', 'plan_ended'] as const)(
  'words %s in two plain segments',
  (about) => {
    const { body } = wordPlanned(
      { kind: 'plan_notice', about, accessUntil: at('09:00') },
      justGone,
      null,
    );
    expect([isGsm7(body), countSegments(body)]).toEqual([true, 2]);
    expect(body).toMatch(LINK);
  },
);
