import { anywhere } from '../../../../language/patterns/pattern.js';
import { isHabit } from '../../../../language/time/weekly-target.js';
import { namesMedicine } from '../../../../tasks/doses.js';
import { isTalk, type Label } from '../labels.js';
import { isNews, opensWithVerbOf, type Clues, type LabelRule } from './clues.js';

const COUNTS_ONE = anywhere`log|count|mark|tick|hit|did|went|made it|was at|been|done|back from|worked out|trained|(?:visit|session) for yesterday`;
const WISHES = anywhere`should|can|could|gonna|going|wanna|want|later|tomorrow|skip\w*|miss\w*|used|every|a week|how|remind\w*`;
const ENDS_GOAL = anywhere`
  (?:finished|done with|submitted|handed in|completed|mark) (?:my |the )?(?:whole )?TASK
  |TASK (?:is |was )?(?:finally )?(?:done|finished|submitted)`;
const ASKS_IF_TAKEN = anywhere`did i|have i|was|logged|log|recorded|taken|took|record`;
const ARRIVED = anywhere`
  replied|responded|answered|sent|signed|paid|called|rang|emailed|confirmed|approved|arrived|came|got|received|heard|is here|is in`;

function setsHabit({ family, label, words, context }: Clues): Label | false {
  const isWish = isTalk(label) && /\b(?:track|want|please|habit)\b/i.test(context.text);
  const mayBeOne = isWish || ['add_tasks', 'set_goal', 'move_tasks'].includes(family);
  return mayBeOne && isHabit(words) && 'set_habit';
}

function countsHabit({ kind, label, words, isDenied }: Clues): Label | false {
  if (kind !== 'habit' || /^(?:show|reopen|drop)/.test(label)) return false;
  const isDone =
    COUNTS_ONE.test(words) && (!WISHES.test(words) || /\bcount (?:it|that)\b/i.test(words));
  return (label === 'record_progress' || (isDone && !isDenied)) && 'complete_tasks';
}

/** To have worked on a goal is not to have reached it. */
function advancesGoal(clues: Clues): Label | false {
  const { part, label, named, kind, isDenied } = clues;
  if (kind !== 'goal' || isDenied) return false;
  const isPast = part.words.some((word) => word.kind === 'PastTense' || word.kind === 'Participle');
  const isReport =
    label === 'complete_tasks' || (isPast && ['defer_tasks', 'talk', 'talk.good'].includes(label));
  const spelled = part.words.map(({ word, names }) => (names[0] ? 'TASK' : word)).join(' ');
  const isReached = ENDS_GOAL.test(spelled) || named.some((goal) => opensWithVerbOf(goal, clues));
  return isReport && !isReached && 'record_progress';
}

function speaksOfDose({ label, words, context: { text } }: Clues): Label | false {
  if (label === 'report_ran_out') return namesMedicine(words) && label;
  const wonders = isTalk(label) && label !== 'question.dosing' && /\b(?:if|whether) i/i.test(words);
  const asks = wonders || ['question', 'list_tasks'].includes(label) || /\bright\?/i.test(text);
  return asks && namesMedicine(text) && ASKS_IF_TAKEN.test(text) && 'show_record.task';
}

/** "Dana sent it" ends a wait, and "I emailed Dana" does not. */
function endsWait(clues: Clues): Label | false {
  const { kind, words } = clues;
  const isTheirDeed = ARRIVED.test(words) && !/^i (?!got|heard|received)/i.test(words);
  return kind === 'waiting' && isNews(clues) && isTheirDeed && 'complete_tasks';
}

export const RECORD_RULES: LabelRule[] = [
  setsHabit,
  countsHabit,
  advancesGoal,
  speaksOfDose,
  endsWait,
];
