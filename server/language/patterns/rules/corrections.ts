import { cut } from '../mentions.js';
import { wordsOf } from '../normalise.js';
import { capture, opening, whole } from '../pattern.js';
import { surely, type Clause, type Finding } from '../rule.js';
import { readPointer, readTarget } from '../target.js';
import { combine, findTimes, readWholeTime } from '../../time/find-times.js';
import { CHAT, isInquiry } from '../vocabulary.js';
import { moving } from './moves.js';

/** New times that are given with no verb such as "move". */

const MAX_SUBJECT_WORDS = 5;

const OLD_THEN_NEW = whole`(?:no,? )?not (.+?)(?:,| but) (.+)`;
const NEW_THEN_OLD = whole`(?:no,? )?(?:i (?:said|meant) )?(.+?),? (?:not|instead of) (.+)`;
const INSTEAD = whole`(?:(?:can|could) (?:i|we) |i'll )?(?:do )?((?:\S+ ){1,8})instead`;
const NAMES_A_TIME = /\d|[a-z]{3}/i;

/** "Not 5, 6", "Friday not Thursday", "can we do the haircut Thursday instead". */
export function correctedTime({ text, moment }: Clause): Finding | null {
  const [, oldFirst, newLast] = OLD_THEN_NEW.exec(text) ?? [];
  const [, fresh = '', old = ''] = newLast
    ? [text, newLast, oldFirst]
    : (NEW_THEN_OLD.exec(text) ?? []);
  const when =
    NAMES_A_TIME.test(fresh) && readWholeTime(old, moment) && readWholeTime(fresh, moment);
  if (when) return moving({ subject: '', to: { by: 'when', when } }, moment);

  const words = capture(text, INSTEAD) ?? '';
  const mentions = findTimes(words, moment);
  const instead = combine(mentions, moment);
  return (
    instead && moving({ subject: cut(words, mentions), to: { by: 'when', when: instead } }, moment)
  );
}

const NEWS = [
  whole`(.+?)(?:'s| is| are) (?:now|actually) (due )?(.+)`,
  whole`(.+?)(?:'s| is| are) (due )?(.+) (?:now|instead)`,
  whole`(.+?) (?:should be|needs to be|can wait (?:until|till?)) (due )?(.+)`,
];
const NOT_A_TASK = opening`i|he|she|we|they|there|time|today|tomorrow`;

/** "The meeting is at 3 now", "the essay is now due Monday". */
export function timeNews({ text, asks, moment }: Clause): Finding | null {
  const [, subject = '', due, time = ''] = NEWS.map((one) => one.exec(text)).find(Boolean) ?? [];
  const isTalk = asks || isInquiry(text) || CHAT.test(text) || NOT_A_TASK.test(subject);
  if (!subject || isTalk || wordsOf(subject).length > MAX_SUBJECT_WORDS) return null;
  const when = readWholeTime(time, moment);
  if (!when) return null;
  const target = readTarget(subject, moment);
  const to = { by: due ? 'deadline' : 'when', when } as const;
  // "It's 3 now" may only be telling the time.
  return { request: { intent: 'reschedule_task', target, to }, sure: target.by === 'words', when };
}

const NUMBER_THEN_TIME = whole`(.+?) ((?:at|to|on) .+)`;

/** "3 at 5pm", "1 and 2 to Friday". */
export function numberedTime({ text, moment }: Clause): Finding | null {
  const [, pointer = '', time = ''] = NUMBER_THEN_TIME.exec(text) ?? [];
  const target = pointer ? readPointer(pointer) : null;
  const when = target && readWholeTime(time.replace(/^to /i, ''), moment);
  if (!target || target.by === 'context' || !when) return null;
  return { ...surely({ intent: 'reschedule_task', target, to: { by: 'when', when } }), when };
}
