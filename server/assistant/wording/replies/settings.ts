import type { TimeRange } from '../../../../common/contracts/local-time.js';
import { hasAccess } from '../../../billing/access.js';
import { dateIn, wallClock } from '../../../platform/local-time.js';
import type { SettingOutcome } from '../../outcome.js';
import { MODE_INTRODUCTIONS } from '../../../modes/modes.js';
import { RESTING_LEADS, TONE_INTRODUCTIONS } from '../phrases/replies.js';
import { inflect, joinWithAnd, paragraph, vary } from '../../../language/wording/phrasing.js';
import {
  formatDay,
  formatMoment,
  formatTime,
  formatWeekdays,
  formatZone,
} from '../../../language/wording/times.js';
import { titleOf, type Replier, type ReplyPart } from './reply-part.js';

type Of<Type> = Extract<SettingOutcome, { type: Type }>;

/** The settings that still mean something to a person who gets no check-ins. */
const APPLY_WITHOUT_PLAN: readonly SettingOutcome['type'][] = [
  'resting',
  'tone_set',
  'timezone_set',
];

export function replyToSetting(outcome: SettingOutcome, replier: Replier): ReplyPart {
  if (!hasAccess(replier, replier.now) && !APPLY_WITHOUT_PLAN.includes(outcome.type)) {
    return { says: "I've saved that setting." };
  }
  const moment = (instant: Date): string => formatMoment(instant, replier.zone, replier.now);
  switch (outcome.type) {
    case 'paused': {
      const until = outcome.until ? endOfPause(outcome.until, replier) : 'you say "resume"';
      return {
        says: `Okay, no check-ins until ${until}. Reminders you asked for will still come. STOP ends everything.`,
      };
    }
    case 'resumed': {
      const { nextCheckInAt } = outcome;
      const next = nextCheckInAt && `The next one is ${moment(nextCheckInAt)}.`;
      return { says: paragraph('Welcome back. Check-ins are on again.', next) };
    }
    case 'resting':
      return resting(outcome, replier);
    case 'mode_set':
      return { says: MODE_INTRODUCTIONS[outcome.mode] };
    case 'tone_set':
      return { says: TONE_INTRODUCTIONS[outcome.tone] };
    case 'check_ins_set':
      return checkInsSet(outcome);
    case 'quiet_hours_set': {
      const times = joinWithAnd(outcome.silenced.map(formatTime));
      const silenced = `Your ${times} [check-in falls|check-ins fall] inside them and won't be sent.`;
      const says = paragraph(
        `Quiet hours are now ${formatRange(outcome.hours)}.`,
        times && inflect(silenced, outcome.silenced.length),
        'Reminders you ask for still come.',
      );
      return { says };
    }
    case 'days_off_set':
      return {
        says:
          outcome.daysOff.length > 0
            ? `Okay, no check-ins on ${formatWeekdays(outcome.daysOff)}. Reminders you ask for still come.`
            : "Okay, no days off. I'll check in every day.",
      };
    case 'timezone_set':
      return { says: timezoneSet(outcome, replier.now) };
  }
}

function endOfPause(until: Date, { zone, now }: Replier): string {
  const { date, time } = wallClock(until, zone);
  return time === '00:00' ? formatDay(date, dateIn(now, zone)) : formatMoment(until, zone, now);
}

function resting({ movable, pending }: Of<'resting'>, replier: Replier): ReplyPart {
  const says = paragraph(
    vary(RESTING_LEADS[replier.voice.mode], replier),
    'No more check-ins today.',
  );
  const [first] = movable;
  if (!first) return { says };
  const isOne = movable.length === 1;
  const what = isOne ? `"${titleOf(first, replier)}"` : `today's ${movable.length} tasks`;
  const text = `Want me to move ${what} to tomorrow?`;
  return { says, about: movable, question: { text, ask: 'confirm', pending } };
}

function checkInsSet({ times, clash }: Of<'check_ins_set'>): ReplyPart {
  const all = joinWithAnd([times.plan, times.start, times.review].map(formatTime));
  const set = `Check-ins are now at ${all}.`;
  if (!clash) return { says: set };
  const text = `Should I make quiet hours ${formatRange(clash.proposed)}?`;
  return {
    says: `${set} But ${formatTime(clash.time)} is in your quiet hours, so it won't be sent.`,
    question: { text, ask: 'confirm', pending: clash.pending },
  };
}

function timezoneSet({ zone, until, homeZone }: Of<'timezone_set'>, now: Date): string {
  const through = until ? ` through ${formatDay(until, dateIn(now, zone))}` : '';
  const back = until && homeZone ? `, then back on ${formatZone(homeZone)}` : '';
  return paragraph(
    `You're on ${formatZone(zone)}${through}${back}.`,
    'Check-ins and repeats follow local time; one-off reminders keep their moment.',
  );
}

function formatRange({ start, end }: TimeRange): string {
  return `${formatTime(start)} to ${formatTime(end)}`;
}
