import { z } from 'zod';
import { userText } from '../../../../common/contracts/endpoint.js';
import { toolSchema } from '../../../../common/contracts/integrations.js';
import { localDateSchema, localTimeSchema } from '../../../../common/contracts/local-time.js';
import { titleSchema } from '../../../../common/contracts/tasks.js';
import { dateIn } from '../../../platform/local-time.js';
import type { Speaker } from '../../../language/wording/speaker.js';
import { formatDay, formatSpan, formatTime } from '../../../language/wording/times.js';
import { errandType } from '../errand-type.js';

export const MOST_GUESTS = 20;
export const MOST_MINUTES = 24 * 60;

const days = z.object({ first: localDateSchema, last: localDateSchema });
const minutes = z.int().min(1).max(MOST_MINUTES);
const guests = z.array(z.email()).max(MOST_GUESTS);
const service = z.enum(['any', 'googlemeet', 'zoom']);
export type Service = z.infer<typeof service>;

/** Null on either side means their waking hours. */
const search = { on: days, after: localTimeSchema.nullable(), before: localTimeSchema.nullable() };
export type FreeSearch = z.infer<z.ZodObject<typeof search>>;

const which = z.object({
  words: userText.max(200).describe('Part of its title. Empty if they named only its time.'),
  on: days.nullable().describe('When it is now, if they said.'),
  at: localTimeSchema.nullable(),
  eitherHalf: z.boolean().describe('They gave no am or pm.'),
});
export type Which = z.infer<typeof which>;

export const changeSchema = z.discriminatedUnion('to', [
  z.object({
    to: z.literal('move'),
    date: localDateSchema.nullable().describe('Null keeps its day.'),
    time: localTimeSchema.nullable().describe('Null keeps its time.'),
    eitherHalf: z.boolean().describe('They gave no am or pm.'),
    minutes: minutes.nullable().describe('Null keeps its length.'),
  }),
  z.object({ to: z.literal('shift'), minutes: z.int().min(-527_040).max(527_040) }),
  z.object({ to: z.literal('cancel') }),
  z.object({ to: z.literal('link'), service }),
  z.object({ to: z.literal('invite'), guests: guests.min(1) }),
]);
export type Change = z.infer<typeof changeSchema>;

export const eventRefSchema = z.object({
  tool: toolSchema,
  calendarId: z.string(),
  id: z.string(),
});
export type EventRef = z.infer<typeof eventRefSchema>;

function today({ now, zone }: Speaker): string {
  return dateIn(now, zone);
}

function whenInWords(date: string | null, time: string | null, speaker: Speaker): string {
  return [date && formatDay(date, today(speaker)), time && formatTime(time)]
    .filter(Boolean)
    .join(' at ');
}

function changeInWords(event: string, change: Change, speaker: Speaker): string {
  switch (change.to) {
    case 'move':
      return `move ${event} to ${whenInWords(change.date, change.time, speaker) || 'a new time'}`;
    case 'shift':
      return `move ${event} ${Math.abs(change.minutes)} minutes ${change.minutes < 0 ? 'earlier' : 'later'}`;
    case 'cancel':
      return `take ${event} off your calendar`;
    case 'link':
      return `add a video link to ${event}`;
    case 'invite':
      return `draft an invitation to ${event} for ${change.guests.join(', ')}`;
  }
}

const AGENDA = errandType({
  schema: z.object({ action: z.literal('agenda'), on: days }),
  effect: 'read_outside',
  needs: null,
  description: 'What is on these days: the events on their calendars, and their tasks.',
  inWords: ({ on }, speaker) => `look at ${formatSpan(on, today(speaker))}`,
});

const FIND_EVENT = errandType({
  schema: z.object({ action: z.literal('find_event'), words: which.shape.words }),
  effect: 'read_outside',
  needs: 'calendar',
  description: 'When an event is, by part of its title. With no words, their next meeting.',
  inWords: () => 'search your calendar',
});

const CHECK_FREE = errandType({
  schema: z.object({
    action: z.literal('check_free'),
    date: localDateSchema,
    time: localTimeSchema,
    minutes: minutes.nullable(),
  }),
  effect: 'read_outside',
  needs: 'calendar',
  description: 'Whether they are free at a time.',
  inWords: () => 'check your calendar',
});

const FIND_FREE_TIME = errandType({
  schema: z.object({ action: z.literal('find_free_time'), ...search, minutes: minutes.nullable() }),
  effect: 'read_outside',
  needs: 'calendar',
  description: 'The gaps in their calendar. after and before are null for their waking hours.',
  inWords: () => 'look for free time',
});

const BLOCK_TIME = errandType({
  schema: z.object({ action: z.literal('block_time'), title: titleSchema, ...search, minutes }),
  effect: 'change',
  needs: 'calendar',
  description:
    'Put an event in the first gap that fits. For a time that they named, use add_event.',
  inWords: ({ title, minutes, on }, speaker) =>
    `block ${minutes} minutes for "${title}", ${formatSpan(on, today(speaker))}`,
});

const ADD_EVENT = errandType({
  schema: z.object({
    action: z.literal('add_event'),
    title: titleSchema,
    date: localDateSchema.nullable().describe('With null, the app asks when.'),
    lastDate: localDateSchema.nullable().describe('Only for an all-day event of several days.'),
    time: localTimeSchema.nullable().describe('Null is all day.'),
    minutes: minutes.nullable(),
    guests: guests.describe('Only addresses that they gave, and asked you to invite.'),
    link: service.nullable().describe('Only if they want a video link.'),
    calendar: toolSchema.nullable().describe('Only if they named one.'),
  }),
  effect: 'change',
  needs: 'calendar',
  description:
    'Add one event, when they ask for it on their calendar. With guests, the app shows them the invitation to approve.',
  inWords: ({ title, date, time, guests }, speaker) =>
    `add "${title}" to your calendar` +
    (date ? ` for ${whenInWords(date, time, speaker)}` : '') +
    (guests.length > 0 ? `, with an invitation for ${guests.join(', ')}` : ''),
});

const CHANGE_EVENT = errandType({
  schema: z.object({ action: z.literal('change_event'), which, change: changeSchema }),
  effect: 'change',
  needs: 'calendar',
  description:
    'Move or cancel a calendar event, or add a video link or guests. Not for tasks. The app finds it, and asks if it is unsure or others would be emailed.',
  inWords: ({ which: { words }, change }, speaker) =>
    changeInWords(words ? `"${words}"` : 'that event', change, speaker),
});

/** For words that could name a task, an event, both or neither. Only the calendar can tell. */
const CHANGE_EVENT_OR_ELSE = errandType({
  schema: z.object({
    action: z.literal('change_event_or_else'),
    which,
    change: changeSchema,
    /** The title of a task that the same words name. */
    task: z.string().nullable(),
    /** The steps to take when no event fits. */
    otherwise: z.array(z.custom<object>()),
  }),
  effect: 'change',
  needs: 'calendar',
  description: null,
  inWords: ({ which: { words } }) => `change ${words ? `"${words}"` : 'that'}`,
});

const CHANGE_CHOSEN_EVENT = errandType({
  schema: z.object({
    action: z.literal('change_chosen_event'),
    event: eventRefSchema,
    change: changeSchema,
    isConfirmed: z.boolean(),
  }),
  effect: 'change',
  needs: 'calendar',
  description: null,
  inWords: ({ change }, speaker) => changeInWords('that event', change, speaker),
});

const MAKE_MEETING_LINK = errandType({
  schema: z.object({ action: z.literal('make_meeting_link'), service }),
  effect: 'change',
  needs: 'meetings',
  description: 'Make a video link to use now. For one on an event, use add_event or change_event.',
  inWords: () => 'make a video link',
});

const SCHEDULE_CALL = errandType({
  schema: z.object({
    action: z.literal('schedule_call'),
    service,
    title: titleSchema,
    date: localDateSchema,
    time: localTimeSchema,
    minutes: minutes.nullable(),
  }),
  effect: 'change',
  needs: 'meetings',
  description: 'Make a video link for a later time, only when you are not offered add_event.',
  inWords: ({ date, time }, speaker) => `set up a call for ${whenInWords(date, time, speaker)}`,
});

export const CALENDAR = {
  AGENDA,
  FIND_EVENT,
  CHECK_FREE,
  FIND_FREE_TIME,
  BLOCK_TIME,
  ADD_EVENT,
  CHANGE_EVENT,
  CHANGE_EVENT_OR_ELSE,
  CHANGE_CHOSEN_EVENT,
  MAKE_MEETING_LINK,
  SCHEDULE_CALL,
};

export type CalendarErrand<Name extends keyof typeof CALENDAR> = z.infer<
  (typeof CALENDAR)[Name]['schema']
>;
