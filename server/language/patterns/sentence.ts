import { matchesOf } from '../../platform/matches.js';
import { readClause } from './clause.js';
import { core } from './normalise.js';
import { anywhere, capture, opening, whole } from './pattern.js';
import type { Intent, Request } from './reading.js';
import type { Finding } from './rule.js';
import { PAST_DEED } from './rules/progress.js';
import type { Moment } from '../time/when.js';
import { OBLIGATION } from './title.js';
import { ERRAND_VERB } from './vocabulary.js';

export type Findings = [Finding, ...Finding[]];

/** How many places in a line are tried as the start of another request. */
const MAX_SEAMS = 8;
const SEAM =
  /(?:[,;!]+|(?<!\b(?:dr|mrs?|ms|st))\.+) (?:(?:and|but|then|also) )*| (?:and|but|then) (?:(?:then|also) )?/gi;

const NEW_REQUEST = opening`
  move|push|snooze|reschedule|delete|drop|cancel|skip|remind me|add|mark|didn't|done|not|haven't
  |still|starting|working|what(?:'s)?|show|list|i(?:'ll)?|${OBLIGATION}|${PAST_DEED}
  |(?:\w+ ){1,3}(?:isn't|not|done|to \w+)`;
const NEW_TASK = opening`
  remind me (?:.{1,30} )?(?:to|about)(?! (?:\w+ )?(?:it|them|that)\b)|(?=i )${OBLIGATION}`;
const ERRAND = opening`${ERRAND_VERB}`;
const REMINDER = anywhere`remind(?:er| me)`;
const REFERS_BACK = opening`\w+ (?:it|them)`;
const MOVE_VERB = opening`move|push`;
const ALL_BUT = whole`
  (?:(?:all|everything(?:'s| is)?) done|(?:i )?
  (?:did|finished|done with) (?:it all|all|everything|them all)),? (?:except(?: for)?|but
  |apart from) (?!i\b|what\b)(?:not )?(.+)`;

const CHANGES = new Set<Intent>([
  'complete_task',
  'report',
  'defer_task',
  'start_task',
  'skip_task',
  'delete_task',
  'reschedule_task',
  'snooze_task',
]);

interface Split {
  head: string;
  tail: string;
  endsSentence: boolean;
  /** The seam is an "and" or an "also". */
  goesOn: boolean;
}

function splitsOf(line: string): Split[] {
  return matchesOf(line, SEAM)
    .map(({ index, 0: seam }) => ({
      head: line.slice(0, index),
      tail: line.slice(index + seam.length),
      endsSentence: /^[.!]/.test(seam),
      goesOn: /and|also/i.test(seam),
    }))
    .filter((split) => NEW_REQUEST.test(split.tail) || startsTask(split));
}

/** A reminder that follows a statement takes it as background: "I'm out at 5, remind me to eat". */
function startsTask({ head, tail, endsSentence }: Split): boolean {
  if (REMINDER.test(tail) && !REMINDER.test(head)) return false;
  return NEW_TASK.test(tail) || (endsSentence && ERRAND.test(tail));
}

/** Two findings in a row. "Not yet, push it to 4" is only the move, and two adds are one. */
export function join(first: Finding, [next, ...rest]: Findings): Findings {
  const [a, b] = [first.request, next.request];
  if (a.intent === 'add_task' && b.intent === 'add_task') {
    const request = { ...a, tasks: [...a.tasks, ...b.tasks] } satisfies typeof a;
    return [{ ...first, request, sure: first.sure && next.sure }, ...rest];
  }
  if (a.intent === 'defer_task' && 'target' in b && b.target.by === 'context') {
    return [{ ...next, request: { ...b, target: a.target } }, ...rest];
  }
  const isBareTime = b.intent === 'add_task' && b.tasks.every(({ title }) => !title);
  if (a.intent === 'defer_task' && isBareTime && next.when) {
    const to = { by: 'when', when: next.when } as const;
    return [{ ...next, request: { intent: 'reschedule_task', target: a.target, to } }, ...rest];
  }
  return [first, next, ...rest];
}

function standsAlone(request: Request, split: Split): boolean {
  if (request.intent === 'add_task') return startsTask(split);
  // "Yep, and remind me to…" answers our question before it asks for more.
  if (request.intent === 'yes') return split.goesOn && REMINDER.test(split.tail);
  return CHANGES.has(request.intent) && !('to' in request && request.to === null);
}

function readParts(line: string, moment: Moment, seamsLeft: number): Findings {
  for (const split of splitsOf(line).slice(0, seamsLeft)) {
    const { head, tail } = split;
    const first = readClause(head, moment);
    const { request } = first;
    if (!first.sure || !standsAlone(request, split)) continue;
    const rest = readParts(tail, moment, seamsLeft - 1);
    // "Cancel it and reschedule it for Friday" is one move, and must not drop the task.
    if (request.intent === 'delete_task' && REFERS_BACK.test(tail)) break;
    if (rest[0].sure) return join(first, rest);
    // "Move gym to 6 and dentist to Friday" says its verb once.
    const moved = MOVE_VERB.test(core(head)) ? readClause(`move ${tail}`, moment) : null;
    if (moved?.sure) return [first, moved];
    break;
  }
  return [readClause(line, moment)];
}

/** Reads one line, as several requests if it falls into parts that are each surely one. */
export function readSentence(line: string, moment: Moment): Findings {
  const spared = capture(core(line), ALL_BUT);
  if (!spared || NEW_REQUEST.test(spared)) return readParts(line, moment, MAX_SEAMS);
  const undone = readClause(`not done with ${spared}`, moment);
  return undone.sure ? [undone, readClause('finished the rest', moment)] : [undone];
}
