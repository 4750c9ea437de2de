import { onlyNamed } from '../../../language/match-title.js';
import { addDays, dateIn, wallClock } from '../../../platform/local-time.js';
import type { Task } from '../../../tasks/task.entity.js';

/** What is stored, against which a model's statement about a task can be checked. */
export interface Stored {
  /** Open ones. */
  tasks: readonly Task[];
  now: Date;
  zone: string;
}

const STATEMENT =
  /^\W*(?:(?:yes|yep|yeah|no|and|but|also)\W+)?(?:(?:your|the) reminder (?:for|to|about) )?(?<subject>[^,;:]+?)(?: reminder)?(?: is| are|'s) (?:still |already )?(?:(?<listed>on (?:your|the) list)|set|scheduled|booked|down|due)?(?<rest>.*)$/is;
const CLOCK = /\b(\d{1,2})(?::(\d\d))? ?(?:([ap])\.?m\b\.?)?(?![a-z\d])|\b(noon)\b/gi;
const FILLER = /\b(?:for|at|on|by|this|the|(?:morn|even)ing|afternoon)\b|[^\w\s]/gi;
const ASIDE = /(?:, | - |; )(?:so|which|and|but)\b.*$/is;

/**
 * For a sentence that opens by saying truly when an open task is, or that it is on the list: the rest
 * of it. Null for any other, and so for any with a word about time that the row does not bear out.
 */
export function afterTruth(sentence: string, { tasks, now, zone }: Stored): string | null {
  const [aside = ''] = ASIDE.exec(sentence) ?? [];
  const opening = sentence.slice(0, sentence.length - aside.length);
  const { subject, listed, rest = '' } = STATEMENT.exec(opening)?.groups ?? {};
  if (!subject) return null;
  const clocks = [...rest.matchAll(CLOCK)];
  const days = rest.replace(CLOCK, ' ').replace(FILLER, ' ').toLowerCase().match(/\w+/g) ?? [];
  if (!listed && clocks.length + days.length === 0) return null;

  const fits = ({ date, time }: Moment): boolean =>
    days.every((day) => namesOf(date, dateIn(now, zone)).includes(day)) &&
    clocks.every((clock) => time !== null && isSameTime(clock, time));
  const isTrue = (task: Task): boolean =>
    clocks.length + days.length === 0 || momentsOf(task, zone).some(fits);
  return onlyNamed(subject, tasks).some(isTrue) ? aside : null;
}

interface Moment {
  date: string;
  time: string | null;
}

function momentsOf({ dueOn, dueAt, remindAt }: Task, zone: string): Moment[] {
  const timed = [dueAt, remindAt].flatMap((at) => (at ? wallClock(at, zone) : []));
  return dueOn ? [...timed, { date: dueOn, time: null }] : timed;
}

function namesOf(date: string, today: string): string[] {
  const weekday = new Date(date).toLocaleDateString('en-US', { weekday: 'long', timeZone: 'UTC' });
  return [
    ...(date <= addDays(today, 7)
      ? [weekday.toLowerCase(), weekday.slice(0, 3).toLowerCase()]
      : []),
    ...(date === today ? ['today', 'tonight'] : []),
    ...(date === addDays(today, 1) ? ['tomorrow'] : []),
  ];
}

function isSameTime([, hour, minute = '00', half, noon]: RegExpMatchArray, time: string): boolean {
  if (noon) return time === '12:00';
  const stored = Number(time.slice(0, 2));
  const isSameHalf = !half || (half.toLowerCase() === 'p') === stored >= 12;
  return Number(hour) % 12 === stored % 12 && minute === time.slice(3) && isSameHalf;
}
