import { modeSchema } from '../../../common/contracts/preferences.js';
import { isGsm7, MAX_TEXT_LENGTH } from '../../language/segments.js';
import type { Outcome, Remark } from '../outcome.js';
import { wordReply } from './word-reply.js';
import { at, dentist, speaker, task, TODAY, VOICE } from '../../../test/support/wording.js';

const tax = task('tax form');
const call = task('call the dentist', { remindAt: at('15:00') });
const inCheckIn = { remindOn: '2027-01-14', remindAt: at('08:34', '2027-01-14') };
const pills = task('pills', {
  repeat: { cadence: { unit: 'day', every: 1 }, startsOn: TODAY, time: '08:00' },
  remindOn: '2027-01-13',
  remindAt: at('08:00', '2027-01-13'),
});
const pending = { kept: 'as it is' };
const night = { start: '22:00', end: '06:00' };
const remark = (kind: Remark): Outcome => ({ type: 'remark', remark: kind });

const FACTS: [string, Outcome, RegExp][] = [
  ['a reminder', { type: 'added', tasks: [call] }, /: call the dentist, Tue Jan 12 at 3:00 PM\.$/],
  [
    'an appointment',
    { type: 'added', tasks: [dentist] },
    /Tue Jan 12 at 3:00 PM.*Tue Jan 12 at 2:00 PM\.$/,
  ],
  [
    'a day with no time',
    { type: 'added', tasks: [task('rent', inCheckIn)] },
    /check-in on Thu Jan 14 at 8:34 AM\.$/,
  ],
  [
    'a deadline',
    { type: 'added', tasks: [task('essay', { ...inCheckIn, dueOn: '2027-01-15' })] },
    /due Fri Jan 15.*Thu Jan 14 at 8:34 AM/,
  ],
  [
    'a repeat',
    { type: 'added', tasks: [pills] },
    /every day at 8:00 AM.*first.*Wed Jan 13 at 8:00 AM/,
  ],
  [
    'a repeat done',
    { type: 'completed', tasks: [pills], openCount: 1, waiting: null },
    /next.*Wed Jan 13 at 8:00 AM/,
  ],
  [
    'several done',
    { type: 'completed', tasks: [tax, call], openCount: 0, waiting: null },
    /tax form, call the dentist.*"undo"/,
  ],
  ['a drop', { type: 'dropped', tasks: [tax] }, /tax form.*"undo"/],
  [
    'a move',
    { type: 'moved', tasks: [call], changeTactic: true },
    /Tue Jan 12 at 3:00 PM.*two.minute.*[Dd]rop/,
  ],
  ['a deferral', { type: 'deferred', tasks: [tax], changeTactic: false }, /later: tax form/],
  [
    'a start',
    { type: 'started', task: { ...tax, followUpAt: at('10:25') }, firstStep: false },
    /check back at 10:25 AM/,
  ],
  [
    "tomorrow's pick",
    { type: 'picked', task: { ...tax, pickedOn: '2027-01-13' } },
    /tomorrow: tax form/,
  ],
  ['keeping on', { type: 'keeping_on', task: call }, /Tue Jan 12 at 3:00 PM.*15 minutes.*six/],
  [
    'an undo',
    { type: 'undone', restored: [call], removed: [tax] },
    /off your list: tax form.*3:00 PM/,
  ],
  ['notes', { type: 'notes', notes: ['gift ideas'], total: 4 }, /gift ideas\n.*3 more/],
  [
    'a pause',
    { type: 'paused', until: at('08:00', '2027-01-18') },
    /Mon Jan 18.*Reminders.*still come.*STOP/,
  ],
  ['a rest', { type: 'resting', movable: [tax], pending }, /No more check-ins today.*tomorrow\?/],
  [
    'quiet hours',
    { type: 'quiet_hours_set', hours: night, silenced: ['22:30'] },
    /10:00 PM to 6:00 AM.*10:30 PM check-in falls/,
  ],
  [
    'a trip',
    {
      type: 'timezone_set',
      zone: 'America/Los_Angeles',
      until: '2027-01-15',
      homeZone: 'America/New_York',
    },
    /Los Angeles.*Fri Jan 15.*New York.*local time.*keep their moment/,
  ],
  [
    'a move to confirm',
    { type: 'confirm_move', tasks: [tax], date: '2027-01-13', time: '09:00', pending },
    /Wed Jan 13 at 9:00 AM\?/,
  ],
  ['help', remark('help'), /Followthrough.*help@example\.com.*STOP/],
  ['about', remark('about'), /an AI.*"remind me/],
  ['a crisis', remark('crisis'), /an AI.*988.*hold for a day/],
  ['an opt-out', remark('opted_out'), /START to resume\.$/],
  ['cancelling', remark('cancel_subscription'), /example\.com\/dashboard\?tab=subscription$/],
  ['a puzzle', remark('not_understood'), /^[^?]*\?$/],
];

describe('wordReply', () => {
  it.each(FACTS)('states the facts of %s in every mode and phrasing', (_name, outcome, facts) => {
    for (const mode of modeSchema.options) {
      for (let textCount = 0; textCount < 9; textCount += 1) {
        const { body } = wordReply([outcome], speaker({ voice: { ...VOICE, mode }, textCount }));
        expect(body).toMatch(facts);
        expect(body).not.toMatch(/undefined|null|false|[{}|]| {2}/);
        expect(isGsm7(body)).toBe(true);
      }
    }
  });

  it.each([
    ['GB', '116 123'],
    ['AU', '13 11 14'],
    ['NG', 'findahelpline.com'],
  ])('gives the crisis line for %s', (country, line) => {
    expect(wordReply([remark('crisis')], speaker({ country })).body).toContain(line);
  });

  it('tells someone who pays that opting out does not stop billing', () => {
    const { body } = wordReply([remark('opted_out')], speaker({ isPaying: true }));
    expect(body).toMatch(/Billing continues.*tab=subscription$/);
  });

  it.each<[string, Outcome[], object | null]>([
    [
      'offers a time',
      [{ type: 'added', tasks: [tax] }],
      { ask: 'time', taskIds: ['tax form'], listed: [] },
    ],
    [
      'offers it only for tasks without one',
      [
        { type: 'added', tasks: [pills] },
        { type: 'added', tasks: [tax] },
      ],
      { ask: 'time', taskIds: ['tax form'], listed: ['pills', 'tax form'] },
    ],
    [
      'moves on to the waiting task',
      [{ type: 'completed', tasks: [pills], openCount: 2, waiting: tax }],
      { ask: null, taskIds: ['tax form'], listed: [] },
    ],
    [
      'keeps only the last question',
      [
        { type: 'added', tasks: [tax] },
        { type: 'ask_which', tasks: [pills, dentist], pending },
      ],
      {
        ask: 'which',
        taskIds: ['pills', 'dentist'],
        listed: ['pills', 'dentist'],
        pending,
      },
    ],
    ['leaves the earlier question open after thanks', [remark('thanks')], null],
    ['closes it after a no', [remark('declined')], { ask: null, taskIds: [], listed: [] }],
  ])('%s', (_name, outcomes, prompt) => {
    const reply = wordReply(outcomes, speaker());
    expect(reply.prompt).toEqual(prompt);
    expect(reply.body.split('?').length - 1).toBe(reply.prompt?.ask ? 1 : 0);
  });

  it('says what it left undone when a question has to give way', () => {
    const outcomes: Outcome[] = [
      { type: 'confirm_drop', tasks: [pills], pending },
      { type: 'added', tasks: [tax] },
    ];
    expect(wordReply(outcomes, speaker()).body).toContain("I haven't changed this: pills.");
  });

  it.each(['listed', 'added'] as const)('fits a long %s with an honest count', (type) => {
    const tasks = Array.from({ length: 3000 }, (_, index) =>
      task(`Zoë’s gift ${index} 🎁`, { id: `${index}` }),
    );
    const { body, prompt } = wordReply(
      [{ type, tasks, about: null, on: null } as Outcome],
      speaker(),
    );
    const shown = prompt?.listed.length ?? 0;
    expect(body.length).toBeLessThanOrEqual(MAX_TEXT_LENGTH);
    expect(body).toContain(
      `\n${shown}. Zoë's gift ${shown - 1} 🎁\n...and ${3000 - shown} more at https://example.com/tasks`,
    );
  });
});
