import { addDays, MINUTES_A_DAY, minutesOf } from '../../platform/local-time.js';
import { namesDay, type DayPart } from './parts.js';
import { follows, isJoined, rule, type Context, type Rule } from './rule.js';
import { endsPhrase, opensWith, PART_OF_DAY, WEEKDAY } from './vocabulary.js';

function dayPart(starts: string, usual: string, ends: string): DayPart {
  return { starts: minutesOf(starts), usual: minutesOf(usual), ends: minutesOf(ends) };
}

export const MORNING = dayPart('04:00', '09:00', '12:00');
const EVENING = dayPart('16:00', '18:00', '23:00');
const NIGHT = dayPart('17:00', '20:00', '28:00');
const BEDTIME = dayPart('20:00', '21:30', '28:00');
const DINNER = dayPart('16:00', '18:30', '21:30');

const DAY_PARTS: Record<string, DayPart> = {
  morning: MORNING,
  'early morning': dayPart('04:00', '07:00', '09:00'),
  'mid morning': dayPart('09:00', '10:00', '12:00'),
  'late morning': dayPart('09:00', '11:00', '12:00'),
  afternoon: dayPart('12:00', '14:00', '18:00'),
  'early afternoon': dayPart('12:00', '13:00', '15:00'),
  'mid afternoon': dayPart('14:00', '15:00', '16:30'),
  'late afternoon': dayPart('15:00', '16:30', '18:30'),
  evening: EVENING,
  'late evening': dayPart('19:00', '21:00', '24:00'),
  night: NIGHT,
  'late night': dayPart('21:00', '22:30', '28:00'),
  breakfast: dayPart('05:00', '08:00', '10:30'),
  'after breakfast': dayPart('06:00', '09:00', '11:00'),
  lunch: dayPart('11:00', '12:00', '14:00'),
  'before lunch': dayPart('10:00', '11:30', '12:30'),
  'after lunch': dayPart('12:00', '13:00', '15:30'),
  dinner: DINNER,
  'before dinner': dayPart('15:00', '17:30', '19:00'),
  'after dinner': dayPart('18:00', '19:30', '23:00'),
  'before work': dayPart('04:00', '08:00', '09:00'),
  'after work': dayPart('15:00', '17:30', '21:00'),
  'before school': dayPart('04:00', '07:30', '08:30'),
  'after school': dayPart('14:00', '15:30', '18:00'),
  'before bed': BEDTIME,
  bedtime: BEDTIME,
};

/** The first of the names that is a part of the day. */
export function dayPartNamed(...names: (string | undefined)[]): DayPart | undefined {
  return names.map((name) => DAY_PARTS[name ?? '']).find(Boolean);
}

const HINTS: [RegExp, DayPart][] = [
  [/\b(?:breakfast|wake|get up)\b/, MORNING],
  [/\b(?:dinner|drinks|concert|(?:date|movie|game|trivia) night)\b/, DINNER],
  [/\b(?:to|for) (?:bed|sleep)\b/, BEDTIME],
];

/** The part of the day that the subject of a tidy text suggests. */
export function hintIn(text: string): DayPart | undefined {
  return HINTS.find(([pattern]) => pattern.test(text))?.[1];
}

const OF_A_DAY = opensWith('of');

/** "In the morning" and "Friday night" are times. "Morning pages" and "date night" are not. */
function isTimeOfDay(context: Context, article: string | undefined): boolean {
  if (context.isWhole || isJoined(context) || follows(context, 'in during')) return true;
  if (article && OF_A_DAY.test(context.after)) return true;
  return context.preposition !== null && endsPhrase(context.after);
}

const DEGREE = '(?:(?<degree>early|mid|late)[ -](?:in the |at )?)?';

export const DAY_PART_RULES: Rule[] = [
  rule(
    `(?<article>the )?${DEGREE}(?<name>${PART_OF_DAY})`,
    ({ article, degree, name }, context) => {
      const part = dayPartNamed(`${degree} ${name}`, name);
      const isTime = isTimeOfDay(context, article) || (degree && endsPhrase(context.after));
      return part && isTime ? { dayPart: part } : null;
    },
  ),
  rule(
    `(?:later |earlier )?${DEGREE}(?:this (?<name>${PART_OF_DAY})|tonight|this eve)`,
    ({ degree, name = 'night' }, { today, isSmallHours }) => ({
      relativeDays: isSmallHours && name === 'night' ? [addDays(today, -1), today] : [today],
      dayPart: dayPartNamed(`${degree} ${name}`, name),
    }),
  ),
  rule(
    `(?<degree>early|late)(?= (?:tomorrow|${WEEKDAY}) (?<name>${PART_OF_DAY}))`,
    ({ degree, name }) => ({ dayPart: dayPartNamed(`${degree} ${name}`, name) }),
  ),
  rule('last night', (_, { today }) => ({
    relativeDays: [addDays(today, -1)],
    dayPart: { ...NIGHT, ends: NIGHT.usual },
  })),
  rule(
    '(?<name>breakfast|lunch|dinner|work|school|bed)(?<time> ?time)?',
    ({ name, time }, context) => {
      const part = dayPartNamed(`${context.preposition} ${name}`, name, time && `${name}time`);
      const isTime =
        follows(context, 'at by around before after until during') ||
        context.isWhole ||
        (time !== undefined && endsPhrase(context.after));
      return part && isTime ? { dayPart: part } : null;
    },
  ),
  rule('1th thing(?: in the (?:morning|am))?', (_, context) =>
    /\bthe $/.test(context.before) || !endsPhrase(context.after)
      ? null
      : { dayPart: dayPart('04:00', '08:00', '10:00') },
  ),
  rule('(?<article>the )?(?<half>am|pm|eve)', ({ article, half }, context) => {
    const isTime = article
      ? follows(context, 'in')
      : (context.isWhole || namesDay(context.joined)) && !/^ i\b/.test(context.after);
    const name = { am: 'morning', pm: 'afternoon' }[half ?? ''] ?? 'evening';
    return isTime ? { dayPart: dayPartNamed(name) } : null;
  }),
  rule('(?:the )?end of (?:the )?day', () => ({
    dayPart: { starts: EVENING.starts, usual: MINUTES_A_DAY - 1, ends: MINUTES_A_DAY },
  })),
  rule('cob|(?:the )?(?:close|end) of (?:business|play|(?:the )?work ?day)', (_, { before }) =>
    /\bthe $/.test(before) ? null : { dayPart: dayPart('15:00', '17:00', '18:00') },
  ),
];
