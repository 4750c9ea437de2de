import { eventsIn } from '../../../server/integrations/providers/apple/read-events.js';
import { EASTERN, ics } from './apple-support.js';

/** From Wednesday 10 March 2027 for a week, in which America's clocks go forward and Europe's do not. */
const reader = {
  from: new Date('2027-03-10T08:00:00Z'),
  to: new Date('2027-03-17T07:00:00Z'),
  zone: 'America/Los_Angeles',
  emails: ['me@icloud.com'],
};
const read = (...events: string[]) =>
  eventsIn(
    { url: 'http://127.0.0.1/home/a.ics', version: '1', text: ics('a', events, EASTERN) },
    reader,
  );
const starts = (...events: string[]) =>
  read(...events)
    .map(({ start }) => start.slice(8, 16))
    .sort();
const NINE = 'DTSTART;TZID=America/New_York:20200106T090000 DURATION:PT1H';

it.each([
  ['by its own clock', `${NINE} RRULE:FREQ=WEEKLY;BYDAY=MO,FR`, ['12T14:00', '15T13:00']],
  [
    'in a zone that only the file describes',
    'DTSTART;TZID=Eastern Standard Time:20200106T090000 RRULE:FREQ=WEEKLY;BYDAY=MO,FR',
    ['12T14:00', '15T13:00'],
  ],
  [
    'abroad',
    'DTSTART;TZID=Europe/Berlin:20200106T090000 RRULE:FREQ=WEEKLY;BYDAY=MO,FR',
    ['12T08:00', '15T08:00'],
  ],
  ['floating', 'DTSTART:20200106T090000 RRULE:FREQ=WEEKLY;BYDAY=MO,FR', ['12T17:00', '15T16:00']],
  ['until an instant', `${NINE} RRULE:FREQ=DAILY;UNTIL=20270311T140000Z`, ['10T14:00', '11T14:00']],
  ['until just before one', `${NINE} RRULE:FREQ=DAILY;UNTIL=20270311T135959Z`, ['10T14:00']],
  ['until a date', `${NINE} RRULE:FREQ=DAILY;UNTIL=20270310`, ['10T14:00']],
  [
    'a number of times',
    'DTSTART:20270309T120000Z RRULE:FREQ=DAILY;COUNT=3',
    ['10T12:00', '11T12:00'],
  ],
  [
    'but for some days',
    `${NINE} RRULE:FREQ=WEEKLY;BYDAY=MO,TU,TH,FR EXDATE:20270311T140000Z,20270315T130000Z EXDATE;VALUE=DATE:20270316`,
    ['12T14:00'],
  ],
  [
    'on added days',
    `${NINE} RRULE:FREQ=WEEKLY RDATE:20270313T100000Z,20270315T130000Z`,
    ['13T10:00', '15T13:00'],
  ],
  ['each year for centuries', 'DTSTART;VALUE=DATE:16040312 RRULE:FREQ=YEARLY', ['12']],
  ['from before the period', 'DTSTART;VALUE=DATE:20260305 DURATION:P1W RRULE:FREQ=YEARLY', ['05']],
  ['on a day that never comes', `${NINE} RRULE:FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30`, []],
])('repeats %s', (_, lines, expected) => {
  expect(starts(lines)).toEqual(expected);
});

it('follows occurrences that were moved in, moved out or cancelled', () => {
  const events = read(
    `SUMMARY:Standup ${NINE} RRULE:FREQ=WEEKLY;BYDAY=MO,TH,FR`,
    'SUMMARY:Out RECURRENCE-ID:20270311T140000Z DTSTART:20270401T140000Z',
    'STATUS:CANCELLED RECURRENCE-ID;TZID=America/New_York:20270312T090000 DTSTART:20270312T140000Z',
    'SUMMARY:In RECURRENCE-ID:20270322T130000Z DTSTART:20270316T200000Z DTEND:20270316T203000Z',
  );
  expect(events.map(({ title, start, end }) => [title, start, end])).toEqual([
    ['Standup', '2027-03-15T13:00:00.000Z', '2027-03-15T14:00:00.000Z'],
    ['In', '2027-03-16T20:00:00.000Z', '2027-03-16T20:30:00.000Z'],
  ]);
  expect(events[0].id).not.toBe(events[1].id);
});

it.each([
  ['DTSTART;VALUE=DATE:20270312', '2027-03-13'],
  ['DTSTART;VALUE=DATE:20270312 DTEND;VALUE=DATE:20270316', '2027-03-16'],
  ['DTSTART:20270313T120000 DURATION:P1D', '2027-03-14T19:00:00.000Z'],
  ['DTSTART:20270313T120000 DURATION:PT24H', '2027-03-14T20:00:00.000Z'],
  ['DTSTART:20270313T120000 DTEND;TZID=Asia/Tokyo:20270314T170000', '2027-03-14T08:00:00.000Z'],
  ['DTSTART:20270313T120000Z DTEND:20270312T120000Z', '2027-03-13T12:00:00.000Z'],
])('ends %s at %s', (lines, end) => {
  expect(read(lines)).toMatchObject([{ end }]);
});

it.each(['FREQ=SECONDLY', 'FREQ=MINUTELY;INTERVAL=5', 'FREQ=SECONDLY;COUNT=999999999'])(
  'gives up on %s, and says so',
  (rule) => {
    expect(read(`SUMMARY:Spam ${NINE} RRULE:${rule}`)).toMatchObject([
      { title: 'Repeats too often to list: Spam', isAllDay: true },
    ]);
  },
);

it("reads the user's answer to an invitation", () => {
  const invited = (answer: string) =>
    read(`DTSTART:20270312T170000Z TRANSP:TRANSPARENT LOCATION:Room 4\\, https://zoom.us/j/1
      ORGANIZER:mailto:Jo@example.com ATTENDEE;PARTSTAT=DECLINED:mailto:jo@example.com
      ATTENDEE;EMAIL=Me@icloud.com;PARTSTAT=${answer}:/123/principal/`);
  expect(invited('DECLINED')).toEqual([]);
  expect(invited('ACCEPTED')).toMatchObject([{ isUnanswered: false }]);
  expect(invited('NEEDS-ACTION')).toMatchObject([
    {
      isUnanswered: true,
      isOwn: false,
      isBusy: false,
      guests: ['jo@example.com'],
      joinUrl: 'https://zoom.us/j/1',
    },
  ]);
});
