import { whenIn } from '../../../language/patterns/mentions.js';
import { normalise } from '../../../language/patterns/normalise.js';
import { anywhere, whole } from '../../../language/patterns/pattern.js';
import { OPENS_WITH_ACTION, TASK } from '../../../language/patterns/vocabulary.js';
import { isHabit, weeklyTargetIn } from '../../../language/time/weekly-target.js';
import { namesMedicine } from '../../../tasks/doses.js';
import { Task } from '../../../tasks/task.entity.js';
import { itemsNamedIn, listNamedIn } from '../../commands/lists/list-words.js';
import { EVERY } from '../../commands/tasks/set-task-pace.js';
import type { TurnContext } from '../../dialogue/turn-context.js';
import { familyOf, isTalk, type Label } from './labels.js';
import { rolesOf, textOf, type Part } from './split.js';

/** The networks see only words. What the user has stored can settle what those must mean. */

const CLEAR = 0.9;
const ARRIVED = anywhere`
  replied|responded|answered|sent|signed|paid|called|rang|emailed|confirmed|approved|arrived|came|got|received|heard|is here|is in`;
const FETCHED = anywhere`got|bought|grabbed|picked up|packed|found|have the|cross\w*|tick\w*|check\w* off`;
const COUNTS_ONE = anywhere`log|count|mark|tick|hit|did|went|made it|was at|been|done|back from|(?:visit|session) for yesterday`;
const WISHES = anywhere`should|can|could|gonna|going|wanna|want|later|tomorrow|skip\w*|miss\w*|used|every|a week|how|remind\w*`;
const ENDS_GOAL = anywhere`(?:finished|done with|submitted|handed in|completed|mark) (?:my |the )?(?:whole )?TASK|TASK (?:is |was )?(?:finally )?(?:done|finished|submitted)`;
const ASKS_IF_TAKEN = anywhere`did i|have i|was|logged|log|recorded|taken|took|record`;
const ASKS_TO_SEE =
  /^(?:(?:can|could|may|would) (?:i|you) |i (?:want|wish|need|'d like) to )?(?:please )?(?:show|list|see|hear|display|search|pull up)\b.*\b(?:reminders|(?:to-? ?do|reminder) list)\b/i;
const BESIDE_A_CORRECTION = whole`sorry|no|on|at|i|meant?`;
const HOLDS_ALL = anywhere`all (?:\w+ ){0,3}on hold|(?:snooze|hold) everything for (?:\w+ ){1,2}(?:days|weeks?)`;
const ALL_DONE = anywhere`all (?:two |three |[23] |of them )(?:are )?done`;
const IS_OWN_DEED =
  /^(?!move|push|make|do|change|try|remind|check|ask|put|set|get|go|give|leave|start|take|text|ping|call it|switch|shift|bump)\w+ (?!.*\b(?:it|that|them|me|us|this|back|again|instead|later)\b)[a-z]/i;
const ASKS = anywhere`what(?:'s)?|show|read|send|see`;

export function relabelled(part: Part, context: TurnContext): Part {
  const label = settled(part, context);
  // With no list named, "eggs and bread" is more of what came before.
  if (
    part.label === 'add_to_list' &&
    !/\b(?:to|on|onto|in|for|list)\b|:/i.test(textOf(part)) &&
    !listNamedIn(context.text, context.listItems)
  )
    return { ...part, label: 'add_tasks.bare', roles: rolesOf(part.words, 'add_tasks.bare') };
  if (part.label === 'set_habit' && !weeklyTargetIn(context.text))
    return { ...part, label: 'add_tasks' };
  if (!label) return part;
  const roles = label.startsWith('add_tasks') ? rolesOf(part.words, label) : part.roles;
  return { ...part, label, roles, confidence: Math.max(part.confidence, CLEAR) };
}

function settled(part: Part, context: TurnContext): Label | null {
  const { listItems, text, prompts } = context;
  const isAfterReminder = prompts[0]?.ask === 'done';
  const { label } = part;
  const words = textOf(part);
  const family = familyOf(label);
  const named = [...new Set(part.words.flatMap(({ names }) => names))];
  const isPlainReport =
    !part.words.some(({ kind }) => kind === 'Negative') &&
    !words.endsWith('?') &&
    !/\b(?:if|to|gotta|will|almost|need)\b/i.test(words);

  const isOnly = (kind: Task['kind']): boolean =>
    named.length > 0 && named.every((task) => task.kind === kind);
  const isPast = part.words.some(({ kind }) => kind === 'PastTense' || kind === 'Participle');
  const isDenied = part.words.some(({ kind }) => kind === 'Negative') || words.endsWith('?');

  if (ASKS_TO_SEE.test(words) && !label.startsWith('show')) return 'list_tasks';
  // "Sorry, Friday" puts right the time that they have just given.
  const isOnlyATime =
    part.words.some(({ kind }) => kind === 'DAY' || kind === 'CLOCK') &&
    part.words.every(
      ({ kind, word }) => ['DAY', 'CLOCK', 'Mark'].includes(kind) || BESIDE_A_CORRECTION.test(word),
    );
  if (
    isOnlyATime &&
    isTalk(label) &&
    words !== normalise(text) &&
    /\bsorry|\bi meant?\b/i.test(text)
  )
    return 'time';
  if (HOLDS_ALL.test(words) && family === 'move_tasks') return 'pause';
  if (ALL_DONE.test(words) && isAfterReminder && isTalk(label) && !isDenied)
    return 'complete_tasks';
  if (
    family === 'move_tasks' &&
    !named[0] &&
    /^(?!.*\b(?:it'?s?|that'?s?|this|now|no|actually)\b)(?:\w+ )+due\b/i.test(words)
  )
    return 'add_tasks.event';
  // "Water plants at 7" is a thing to do, and no new time for the task in hand.
  const deedWords = words.replace(/^.*: /, '');
  if (
    family === 'move_tasks' &&
    !named[0] &&
    OPENS_WITH_ACTION.test(deedWords) &&
    IS_OWN_DEED.test(deedWords) &&
    !whenIn(deedWords.split(' ', 2).join(' '), context)
  )
    return 'add_tasks.bare';
  const mayBeHabit =
    ['add_tasks', 'set_goal', 'move_tasks'].includes(family) ||
    (isTalk(label) && /\b(?:track|want|please|habit)\b/i.test(text));
  if (mayBeHabit && isHabit(words)) return 'set_habit';
  if (
    isOnly('habit') &&
    !isDenied &&
    COUNTS_ONE.test(words) &&
    (!WISHES.test(words) || /\bcount (?:it|that)\b/i.test(words)) &&
    !/^(?:show|reopen|drop)/.test(label)
  )
    return 'complete_tasks';
  // "Logged my hours" is the task's own title, in the past tense.
  const deed = part.words.find(({ word }) => word !== 'i');
  const isOwnDeed =
    deed?.kind === 'PastTense' &&
    isOnly('task') &&
    (/^(?:i )?went (?:for|on) /i.test(words) || named.every((task) => deed.verbOf.includes(task)));
  if (isOwnDeed && isPlainReport && part.words.length <= 5 && /^(?:talk|add|defer)/.test(label))
    return 'complete_tasks';
  // To have worked on a goal is not to have reached it.
  const spelled = part.words.map(({ word, names }) => (names[0] ? 'TASK' : word)).join(' ');
  if (
    isOnly('goal') &&
    (isPast || label === 'complete_tasks') &&
    !isDenied &&
    /^(?:complete|defer|talk)/.test(label) &&
    label !== 'talk.bad' &&
    !ENDS_GOAL.test(spelled)
  )
    return 'record_progress';
  if (/^(?:i )?(?:just )?can'?t today\W*(?:\w+\W*)?$/i.test(text) && !isAfterReminder)
    return 'rest_today';
  if (label === 'report_ran_out' && namesMedicine(words)) return label;
  const asks =
    ['question', 'list_tasks'].includes(label) ||
    /\bright\?/i.test(text) ||
    (isTalk(label) && /\b(?:if|whether) i/i.test(words) && label !== 'question.dosing');
  if (asks && namesMedicine(text) && ASKS_IF_TAKEN.test(text)) return 'show_record.task';
  if (label === 'keep_on' && /^(?:i )?(?:don'?t|no) need/i.test(words))
    return named[0] ? 'set_task_pace' : 'set_text_level.less';
  if (label === 'keep_on' && EVERY.test(words))
    return /^(?:make|change|set)\b/i.test(words) ? 'move_tasks.series' : 'set_task_pace';
  if (
    label === 'skip_tasks' &&
    /\b(?:at|to) \d/i.test(words) &&
    !/\b(?:skip|no|not|miss)/i.test(words)
  )
    return 'move_tasks';
  // After a reminder, "need a shower first" is why it must wait.
  if (
    family === 'add_tasks' &&
    /^(?!.*\b(?:remind|add)).* first\W*$/i.test(words) &&
    isAfterReminder
  )
    return 'talk';
  if (label === 'record_progress' && named.some(({ kind }) => kind === 'habit'))
    return 'complete_tasks';
  const isNews =
    isPlainReport &&
    (isTalk(label) || ['complete_tasks', 'name', 'record_progress'].includes(label));
  if (
    isNews &&
    ARRIVED.test(words) &&
    named[0] &&
    named.every(({ kind }) => kind === 'waiting') &&
    !/^i (?!got|heard|received)/i.test(words)
  )
    return 'complete_tasks';

  const isTicked =
    (isNews && (FETCHED.test(words) || label === 'complete_tasks')) ||
    label === 'drop_tasks' ||
    (label === 'tick_off_list' && isPlainReport);
  if (isTicked && !named[0] && itemsNamedIn(words, listItems)[0]) return 'tick_off_list';
  const list = listNamedIn(words, listItems);
  const isTheirs = listItems.some((item) => item.list === list);
  if (isTheirs && !named[0] && ['list_tasks', 'question'].includes(label) && ASKS.test(words))
    return 'show_list';
  if (
    isTheirs &&
    family === 'add_tasks' &&
    /\b(?:add|put|pop|stick|throw|chuck) /i.test(words) &&
    !/\bremind/i.test(words)
  )
    return 'add_to_list';
  return null;
}
