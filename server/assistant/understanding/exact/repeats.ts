import { isDeepStrictEqual } from 'node:util';
import { asSimple, tidyCadence } from '../../../../common/contracts/repeat.js';
import { matchTitle, onlyNamed } from '../../../language/match-title.js';
import { addingDrafts, draftAll } from '../../../language/patterns/draft.js';
import { cut, whenIn } from '../../../language/patterns/mentions.js';
import { wordsOf } from '../../../language/patterns/normalise.js';
import { capture, opening, part, whole } from '../../../language/patterns/pattern.js';
import type { Request } from '../../../language/patterns/reading.js';
import { reminderRequest } from '../../../language/patterns/reminders.js';
import type { Clause, Finding } from '../../../language/patterns/rule.js';
import { findTimes, readWholeTime } from '../../../language/time/find-times.js';
import { describeRepeat } from '../../../language/wording/times.js';
import type { Task } from '../../../tasks/task.entity.js';
import { openWithIds, type TurnContext } from '../../dialogue/turn-context.js';

const MOST_TITLE_WORDS = 5;
/** About our texts or a listed task, and not a thing to do. */
const NO_NEW_TASK = opening`check.?ins?|texts?|nag|pause|quiet|stop|skip|snooze|move|make|only|repeat|keep|.* to$`;

const SKIPS = whole`(?:skip|no) (.+)`;
const LIMIT = part`(?:until|till?|through|thru|for|except) .+|\w+ more times?`;
const STOPS = whole`(?:stop|end) (.+?) (?:after|on) (.+)`;
const GOES_ON = whole`(?:keep|repeat|continue) (.+?) (?:going )?(?:only |just )?(${LIMIT})`;
const ONLY = whole`(?:but )?(?:only |just )?(${LIMIT})`;
const COUNT = whole`\w+ (?:more )?times?`;

/** Whether the text has a repeat with hours, exceptions, an end or the like. */
export function namesFullRepeat(text: string, context: TurnContext): boolean {
  const repeat = whenIn(text, context)?.repeat;
  return repeat ? asSimple(repeat) === null : false;
}

/** "Antibiotics every 8 hours for 7 days": nobody spells out such a rule but to be reminded. */
export function newRepeat(clause: Clause, context: TurnContext): Finding | null {
  const asked = reminderRequest(clause);
  if (asked) return asked;
  const drafts = draftAll(clause.text, context);
  const title = drafts[0]?.draft.title ?? '';
  const isNew = title && matchTitle(title, context.openTasks).matches.length === 0;
  const isPlain = wordsOf(title).length <= MOST_TITLE_WORDS && !NO_NEW_TASK.test(title);
  return isNew && isPlain ? addingDrafts(drafts) : null;
}

/** The one repeat of that name or, for "it", the one that we have just confirmed. */
function repeatNamed(words: string, context: TurnContext): Task | null {
  const [latest] = context.prompts;
  const confirmed = latest?.kind === 'reply' ? latest.taskIds : [];
  const [task, another] = /^(?:it|that)$/i.test(words)
    ? openWithIds(confirmed, context)
    : onlyNamed(words, context.openTasks);
  return task?.repeat && !another ? task : null;
}

/** "Skip gym Tuesday and Thursday", "no vitamins on Friday". */
function skipping(text: string, context: TurnContext): Request | null {
  const rest = capture(text, SKIPS);
  const days = rest ? findTimes(rest, context) : [];
  if (!rest || days.length === 0 || days.some(({ when }) => !when.namesDay)) return null;
  const words = cut(rest, days);
  const task = words && !/\b(?:and|but|or)\b|,/i.test(words) && repeatNamed(words, context);
  return task
    ? { intent: 'skip_task', target: { by: 'words', words: task.title, on: null } }
    : null;
}

function limitIn(text: string): [words: string, limit: string] | null {
  const [, stopped, last = ''] = STOPS.exec(text) ?? [];
  if (stopped) return [stopped, COUNT.test(last) ? last : `until ${last}`];
  const [, kept, limit = ''] = GOES_ON.exec(text) ?? [];
  const bare = capture(text, ONLY);
  return kept ? [kept, limit] : bare ? ['it', bare] : null;
}

/** "Only until Friday", "stop floss after 5 more times", "except Wednesdays". The rest of the rule stays. */
function limiting(text: string, context: TurnContext): Request | null {
  const [words, limit] = limitIn(text) ?? [];
  const task = words ? repeatNamed(words, context) : null;
  if (!task?.repeat || !task.occurrenceOn) return null;
  const { cadence, time } = task.repeat;
  const endless = { ...cadence, until: null, times: null, except: null, everyMinutes: null };
  const days = describeRepeat({ ...task.repeat, cadence: endless, time: null, moved: [] });
  const when = readWholeTime(`${days}, ${limit}`, context);
  if (!when?.repeat || when.time) return null;

  const { unit, weekdays, until, times, except } = when.repeat;
  const repeat = tidyCadence({
    ...cadence,
    ...{ unit, weekdays, except: [...(cadence.except ?? []), ...(except ?? [])] },
    ...((until ?? times) && { until, times }),
  });
  if (isDeepStrictEqual(repeat, cadence)) return null;
  return {
    intent: 'reschedule_task',
    target: { by: 'words', words: task.title, on: null },
    to: { by: 'when', when: { ...when, date: task.occurrenceOn, time, repeat } },
  };
}

export function changeToRepeat(text: string, context: TurnContext): Request | null {
  return skipping(text, context) ?? limiting(text, context);
}
