import type { LocalTime, Weekday } from '../../../../common/contracts/local-time.js';
import type { Slot } from '../../../../common/contracts/preferences.js';
import { anywhere, capture, lookUp, part, whole } from '../../../language/patterns/pattern.js';
import { surely, type Clause, type Finding } from '../../../language/patterns/rule.js';
import { CHECK_IN, HOUR, NO_TEXTS, TEXTS } from '../../../language/patterns/vocabulary.js';
import { timeOf } from '../../../platform/local-time.js';

const HOURS = part`${HOUR}(?:(?:,? and |, ?| & )(?:at )?${HOUR}){0,2}`;

/** A clock time. Without am or pm, it is the reading that falls in the 12 hours from `earliest`. */
function clockTime(hour: string, earliest: number): LocalTime {
  if (/^\D/.test(hour)) return /noon/i.test(hour) ? '12:00' : '00:00';
  const [hours = 0, minutes = 0] = (hour.match(/\d+/g) ?? []).map(Number);
  if (hours > 12 || hour.startsWith('0')) return timeOf(hours * 60 + minutes);
  const from = /[ap]/i.test(hour) ? 12 * Number(/p/i.test(hour)) : earliest;
  return timeOf((from + ((hours - from + 24) % 12)) * 60 + minutes);
}

const SLOTS: [RegExp, Slot][] = [
  [anywhere`morning|first|plan(?:ning)?`, 'plan'],
  [anywhere`afternoon|midday|lunch(?:time)?|second|middle|start`, 'start'],
  [anywhere`evening|night(?:ly)?|last|third|review`, 'review'],
];
const EARLIEST_HOUR = { plan: 4, start: 10, review: 13, unknown: 7 };
const SET_CHECK_INS = whole`
  ((?:[\w']+ ){0,6}?)(?:${CHECK_IN}|check on me)(?: (?:on|with) me| times?)?(?: from ${HOUR})?
  (?: (?:should be|to be))?(?: (?:at|to|for)|:)? (${HOURS})((?: [a-z]+){0,3})`;
const NOT_OURS = anywhere`remind|flight|hotel|airport|need to|have to|gotta`;

export function checkIns({ text }: Clause): Finding | null {
  const [, before = '', list, after = ''] = SET_CHECK_INS.exec(text) ?? [];
  if (!list || NOT_OURS.test(text) || /tomorrow|today|tonight/i.test(after)) return null;
  const hours = list.match(new RegExp(HOUR, 'gi')) ?? [];
  const times = hours.map((hour, index) => {
    const named = hours.length === 1 ? lookUp(before + after, SLOTS) : null;
    const slot = hours.length === SLOTS.length ? (SLOTS[index]?.[1] ?? null) : named;
    const isSecond = slot === null && index > 0;
    return { slot, time: clockTime(hour, isSecond ? 12 : EARLIEST_HOUR[slot ?? 'unknown']) };
  });
  // "Check in with me at 3" may be meant for today only.
  const sure = times.length > 1 || before !== '' || !/\bme\b/i.test(text);
  return { request: { intent: 'set_check_ins', times }, sure };
}

const QUIET_RANGE = whole`
  (?:${NO_TEXTS}|(?:(?:set|change|make) )?(?:my )?quiet (?:hours|time)(?: are| to|:)?)
  (?: from| between)? (${HOUR}) ?(?:to|and|until|till?|-) ?(${HOUR})`;
const QUIET_EDGES = whole`
  (?:${NO_TEXTS}|nothing)(?:,? (?:or |and )?(?:before|after|past) ${HOUR}
  (?: in the morning| at night)?){1,2}`;
const QUIET_START = anywhere`(?:after|past) (${HOUR})`;
const QUIET_END = anywhere`before (${HOUR})`;

export function quietHours({ text }: Clause): Finding | null {
  const edges = QUIET_EDGES.test(text) ? text : '';
  const [, start = capture(edges, QUIET_START), end = capture(edges, QUIET_END)] =
    QUIET_RANGE.exec(text) ?? [];
  if (!start && !end) return null;
  const hours = {
    ...(start ? { start: clockTime(start, 15) } : {}),
    ...(end ? { end: clockTime(end, 3) } : {}),
  };
  return surely({ intent: 'set_quiet_hours', hours });
}

const DAY_NAMES = ['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'];
const DAY = part`
  (?:the )?week(?:end|day)s?|(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:days?)?`;
const DAYS = part`${DAY}(?:(?:,? (?:and|or|&) |, ?)${DAY}){0,6}`;
const DAYS_OFF = whole`
  (?:${NO_TEXTS}|leave me alone)(?: on| at| over| during)? (${DAYS})
  |(?:give me |i want |take )?(${DAYS}) off|no (${DAYS}) ${TEXTS}`;
const DAYS_ON = whole`
  (?:(?:resume|start|restart|turn on) ${CHECK_IN}
  |(?:${CHECK_IN}|text)(?: (?:on |with )?me)?(?=.*(?:again|too)))(?: again)?
  (?: on| at)? (${DAYS})(?: again| too)?`;

function weekdaysIn(days: string): Weekday[] {
  const isNamed = (name: string, index: number): boolean =>
    new RegExp(`\\b(?:${name}|${index < 5 ? 'weekday' : 'weekend'})`, 'i').test(days);
  return DAY_NAMES.flatMap((name, index) => (isNamed(name, index) ? [index + 1] : []));
}

export function daysOff({ text }: Clause): Finding | null {
  const off = capture(text, DAYS_OFF);
  const days = off ?? capture(text, DAYS_ON);
  if (!days) return null;
  return surely({ intent: 'set_days_off', weekdays: weekdaysIn(days), off: off !== null });
}
