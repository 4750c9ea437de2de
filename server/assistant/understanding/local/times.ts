import { asSimple } from '../../../../common/contracts/repeat.js';
import { whenIn, wordsAt } from '../../../language/patterns/mentions.js';
import { anywhere } from '../../../language/patterns/pattern.js';
import type { NewTime, Target, TargetedRequest } from '../../../language/patterns/reading.js';
import { findDurations } from '../../../language/time/find-durations.js';
import { combine, findTimes } from '../../../language/time/find-times.js';
import type { Moment, Span } from '../../../language/time/when.js';
import { formatTime } from '../../../language/wording/times.js';
import { MINUTES_A_DAY } from '../../../platform/local-time.js';
import { minutesApart } from '../../../profiles/daily-schedule.js';
import type { Task } from '../../../tasks/task.entity.js';
import { runsOf, textOf, type Part } from './split.js';
import type { Word } from './task-words.js';

/** "A week from Friday" is one time. */
const SPANS_TWO_TIMES =
  /\b(?:(?<!\b(?:hour|day|week|wk|fortnight|month|year)s? )from|to|not|instead)\b.|\d ?- ?\d/i;
const OLD_TIME = /\b(?:not|instead of|rather than) (?:on |at )?(?:the )?$/i;
const EARLIER = anywhere`up|earlier|sooner|forward|ahead`;
const COUNTS_MINUTES = anywhere`give|gimme|another|more|snooze|need|in`;
const PUTS_OFF = anywhere`later|snooze|a (?:little )?(?:bit|while|sec|few|minute|min|mo)|again|soon`;

/** The words of the time that a part wants, as the time grammar reads them. Empty if it has none. */
export function wantedTime(part: Part, moment: Moment): string {
  const { text, words, roles } = part;
  const from = words[0]?.start ?? 0;
  const own = text.slice(from, words.at(-1)?.end);
  const mentions = findTimes(own, moment);
  const covers = ({ start, end }: Span, word: Word): boolean =>
    word.start - from < end && word.end - from > start;

  const isOldTime = (word: Word<Task> | undefined): boolean =>
    !!word && OLD_TIME.test(text.slice(from, word.start));
  // The grammar knows how far a repeat's hours, exceptions and end reach better than the tagger.
  const { repeat } = combine(mentions, moment) ?? {};
  if (repeat && !asSimple(repeat)) return wordsAt(own, mentions);
  const runs = runsOf(part, 'time').filter(([first]) => !isOldTime(first));
  if (runs.length === 0) {
    const free = mentions.filter(
      (mention) =>
        !OLD_TIME.test(own.slice(0, mention.start)) &&
        words.every((word, at) => !covers(mention, word) || roles[at] === 'none'),
    );
    return wordsAt(own, part.label.startsWith('add') ? free : free.slice(-1));
  }
  const pieces = runs.map((run) => {
    const tagged = textOf({ text, words: run });
    const read = wordsAt(
      own,
      mentions.filter((mention) => run.some((word) => covers(mention, word))),
    );
    const isWhole = read.length >= tagged.length || findDurations(tagged).length === 0;
    if (read && isWhole && !SPANS_TWO_TIMES.test(read.replace(/^to /i, '')))
      return read
        .replace(/^(?:to|until|till?|for) (?=\d)/i, 'at ')
        .replace(/^(?:to|until|till?) /i, '');
    if (findDurations(tagged).length > 0 || whenIn(tagged, moment)) return tagged;
    // "Give us ten" and "make it ten".
    const before = words[words.indexOf(run[0] as Word<Task>) - 1]?.word ?? '';
    const isLength =
      run.at(-1)?.kind === 'NUMBER' &&
      COUNTS_MINUTES.test(own) &&
      !/^(?:at|to|until|by)$/.test(before);
    return (
      [isLength ? `${tagged} minutes` : '', `at ${tagged}`, `on ${tagged}`, `in ${tagged}`].find(
        (reworded) => whenIn(reworded, moment) ?? findDurations(reworded)[0],
      ) ?? tagged
    );
  });
  // A stray tagged word would change how its neighbour is read.
  const times = pieces.filter((piece) => whenIn(piece, moment) ?? findDurations(piece)[0]);
  return [...new Set(times[0] ? times : pieces)].join(' ');
}

/** A later time, with whatever it leaves out taken from an earlier one: "Friday at 3, no, 4". */
export function corrected(later: string, earlier: string, moment: Moment): string {
  const [now, was] = [whenIn(later, moment), whenIn(earlier, moment)];
  if (!now) return findDurations(later).length > 0 || !was ? later || earlier : earlier;
  if (!was || now.inMinutes !== null || was.inMinutes !== null || now.repeat) return later;

  const halves = [now.time, now.otherTime].flatMap((time) => time ?? []);
  const [time = was.time] = halves.sort((a, b) =>
    was.time ? minutesApart(a, was.time) - minutesApart(b, was.time) : 0,
  );
  if (!was.time && (now.namesDay || !was.namesDay)) return later;
  const day = now.namesDay
    ? now.date
    : was.repeat
      ? earlier.replace(/(?:at )?\d[\d:]* ?(?:[ap]m)?/i, '')
      : was.namesDay && was.date;
  return [day, was.time && time ? `at ${formatTime(time)}` : later].filter(Boolean).join(' ');
}

export function moving(
  target: Target,
  time: string,
  words: string,
  moment: Moment,
): TargetedRequest {
  const when = whenIn(time, moment);
  const [length] = findDurations(time);
  const move = (to: NewTime | null): TargetedRequest => ({ intent: 'reschedule_task', target, to });
  if (when && when.inMinutes === null)
    return move({ by: /\b(?:due|deadline)\b/i.test(words) ? 'deadline' : 'when', when });
  if (!length) {
    return when || PUTS_OFF.test(words)
      ? { intent: 'snooze_task', target, minutes: when?.inMinutes ?? null }
      : move(null);
  }

  const { minutes } = length;
  const direction = length.direction ?? findDurations(words)[0]?.direction;
  if (direction === 'before') return move({ by: 'lead', minutes });
  if (direction === 'earlier' || (!when && !direction && EARLIER.test(words)))
    return move({ by: 'shift', minutes: -minutes });
  const isShift =
    minutes >= MINUTES_A_DAY ||
    (/\blater\b/i.test(words) && /\b(?:make|change|move|reminder)\b/i.test(words));
  return !isShift ? { intent: 'snooze_task', target, minutes } : move({ by: 'shift', minutes });
}
