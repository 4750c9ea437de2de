import { DateTime, Info } from 'luxon';
import type { TaskView } from '../../common/contracts/tasks.js';

/** Compares a stored task with a row's labels. It shares no code with the reader that it judges. */

const FILLER = new Set(
  'a an the my me i to of for about that is on at in and have need'.split(' '),
);
const MINUTES_IN = { minute: 1, hour: 60 };

const wordsOf = (text: string) =>
  (text.toLowerCase().match(/[a-z0-9]+/g) ?? []).filter((word) => !FILLER.has(word));

/** A title may be tidier than the label, but must keep half of its words. */
export function contradictsTitle(label: string, { title }: TaskView) {
  const wanted = wordsOf(label);
  return wanted.filter((word) => wordsOf(title).includes(word)).length < wanted.length / 2;
}

/** Checks each fact that the label states outright. A vague label, such as "next week", states none. */
export function contradictsTime(label: string, task: TaskView, now: DateTime) {
  const words = label.toLowerCase().replace(/\bnoon/, '12pm');
  const iso = task.dueAt ?? task.dueOn ?? task.remindAt;
  const at = iso ? DateTime.fromISO(iso, { zone: now.zone }) : null;
  const facts: boolean[] = [];
  const named = (names: string[]) =>
    names.flatMap((name, index) => (words.includes(name.toLowerCase()) ? [index + 1] : []));

  // These are reckoned from some other time, or are past and so rightly refused.
  if (/before|prior|\b20[01]\d\b|\/1\d$/.test(words)) return false;

  const [, hour, minute = '0', half] =
    /\b(\d{1,2})(?::(\d\d))? ?([ap])\.?m?\b/.exec(words) ??
    /(?:\bat |\b(?=\d+:))(\d{1,2})(?::(\d\d))?/.exec(words) ??
    [];
  if (hour) {
    facts.push(at !== null && at.hour % 12 === Number(hour) % 12 && at.minute === Number(minute));
    if (half) facts.push(at?.toFormat('a')[0].toLowerCase() === half);
  }
  const [, count, unit] = /\b(?:in|after) (\d+) (minute|hour)/.exec(words) ?? [];
  if (count) facts.push(Number(at) === +now.plus({ minutes: Number(count) * MINUTES_IN[unit] }));

  const weekdays = named(Info.weekdays('long', { locale: 'en' }));
  if (weekdays.length > 0 && !words.includes('through'))
    facts.push(weekdays.includes(Number(at?.weekday)));
  const [month] = named(Info.months('long', { locale: 'en' }));
  if (month) facts.push(at?.month === month);
  const [, ordinal] = /\b(\d{1,2})(?:st|nd|rd|th)\b(?! \w+day)/.exec(words) ?? [];
  if (ordinal) facts.push(at?.day === Number(ordinal));
  if (/today|tonight|this (afternoon|evening)/.test(words)) facts.push(at?.ordinal === now.ordinal);
  if (words.includes('tomorrow')) facts.push(at?.ordinal === now.ordinal + 1);
  if (/every|daily|weekly|each/.test(words)) facts.push(task.repeat !== null);
  return facts.includes(false);
}
