import { whenIn } from '../../../../language/patterns/mentions.js';
import { normalise } from '../../../../language/patterns/normalise.js';
import { anywhere, opening, whole } from '../../../../language/patterns/pattern.js';
import { OPENS_WITH_ACTION } from '../../../../language/patterns/vocabulary.js';
import { EVERY } from '../../../commands/tasks/set-task-pace.js';
import { isTalk, type Label } from '../labels.js';
import { opensWithVerbOf, type Clues, type LabelRule } from './clues.js';

const ASKS_TO_SEE =
  /^(?:(?:can|could|may|would) (?:i|you) |i (?:want|wish|need|'d like) to )?(?:please )?(?:show|list|see|hear|display|search|pull up)\b.*\b(?:reminders|(?:to-? ?do|reminder) list)\b/i;
const CHANGES_A_REMINDER =
  /^i (?:need|want) to (?:(move|change|update)|cancel|delete|remove) .*\b(?:reminder|alert)s?\b/i;
const HOLDS_ALL = anywhere`all (?:\w+ ){0,3}on hold|hold (?:all )?(?:my|the) (?:reminders|texts)|(?:snooze|hold) everything for (?:\w+ ){1,2}(?:days|weeks?)`;
const ALL_DONE = anywhere`all (?:two |three |[23] |of them )(?:are )?done|did (?:the lot|them all)`;
const ADDS_OUTRIGHT = anywhere`(?:add|put|place) .+ (?:on|to) my to-? ?do|^set(?: up)? [\w ]+ reminder$`;
const MOVED_IT = anywhere`moved|changed|rescheduled|pushed|switched|meant|said|wanted|decided|told|thought|got|forgot|booked|put|had|promised|was|did`;
const RENAMES = /\bcall (?:it|that|this) (?:one|task|reminder) \w/i;
const DROPS = whole`drop|delete|remove|scrap|ditch|bin|rid|nix|axe`;
const SKIPS = /^(?:skip|skipping|miss)$/;
const BEFORE_OWN_DEED = whole`i|and|but|so|then|just|finally|already|somehow|actually`;
const BESIDE_A_CORRECTION = whole`sorry|no|on|at|i|meant?`;
const SOMETHING_IS_DUE = /^(?!.*\b(?:it'?s?|that'?s?|this|now|no|actually)\b)(?:\w+ )+due\b/i;
const OUR_VERB = opening`move|push|make|do|change|try|remind|check|ask|put|set|get|go|give|leave|start|take|text|ping|switch|shift|bump`;
const POINTS_BACK = anywhere`it|that|them|me|us|this|back|again|instead|later|reminders?|alerts?`;

function asksToSee({ words, label }: Clues): Label | false {
  return ASKS_TO_SEE.test(words) && !label.startsWith('show') && 'list_tasks';
}

/** "Sorry, Friday" puts right the time that they have just given. */
function correctsTime({ part, label, words, context: { text } }: Clues): Label | false {
  const rest = part.words.filter(
    ({ kind, word }) => kind !== 'Mark' && !BESIDE_A_CORRECTION.test(word),
  );
  const isOnlyATime =
    rest.length > 0 && rest.every(({ kind }) => kind === 'DAY' || kind === 'CLOCK');
  const isApology = words !== normalise(text) && /\bsorry|\bi meant?\b/i.test(text);
  return isOnlyATime && isApology && isTalk(label) && 'time';
}

function looksLikeNewTask({ label, family, words, isAfterReminder }: Clues): Label | false {
  if (family !== 'add_tasks') return false;
  const [isChange, isMove] = CHANGES_A_REMINDER.exec(words) ?? [];
  if (isChange) return isMove ? 'move_tasks' : 'drop_tasks';
  if (label === 'add_tasks' && ADDS_OUTRIGHT.test(words)) return label;
  // After a reminder, "need a shower first" is why it must wait.
  return isAfterReminder && /^(?!.*\b(?:remind|add)).* first\W*$/i.test(words) && 'talk';
}

/** "Water plants at 7" is a thing to do, and no new time for the task in hand. */
function looksLikeMove({ part, family, words, named, context }: Clues): Label | false {
  if (family !== 'move_tasks') return false;
  if (HOLDS_ALL.test(words)) return 'pause';
  // "I wrote to the landlord at ten" says when it was done.
  if (named[0])
    return (
      /^i /i.test(words) &&
      part.words[1]?.kind === 'PastTense' &&
      !MOVED_IT.test(words) &&
      'complete_tasks'
    );
  if (SOMETHING_IS_DUE.test(words)) return 'add_tasks.event';
  const deed = words.replace(/^.*: /, '');
  const hasObject = /^\w+ [a-z]/i.test(deed) && !whenIn(deed.split(' ', 2).join(' '), context);
  const isOwn = OPENS_WITH_ACTION.test(deed) && !OUR_VERB.test(deed) && !POINTS_BACK.test(deed);
  return hasObject && isOwn && 'add_tasks.bare';
}

/** "Walk at 4 just for today" keeps the walk. */
function looksLikeSkip({ label, words }: Clues): Label | false {
  const hasNewTime = /\b(?:at|to) \d/i.test(words) && !/\b(?:skip|no|not|miss)/i.test(words);
  return label === 'skip_tasks' && hasNewTime && 'move_tasks';
}

function looksLikeStart({ label, words }: Clues): Label | false {
  return (
    label === 'start_task' && /\b(?:difficult|struggl|trouble)/i.test(words) && 'start_task.stuck'
  );
}

function renames({ words }: Clues): Label | false {
  return RENAMES.test(words) && 'rename_task';
}

function looksLikeResume({ label, words }: Clues): Label | false {
  return label === 'resume' && /\b(?:turn|keep|switch) (?:\w+ ){1,2}off\b/i.test(words) && 'pause';
}

function setsPace({ label, words, named }: Clues): Label | false {
  if (label !== 'keep_on') return false;
  if (/^(?:i )?(?:don'?t|no) need/i.test(words))
    return named[0] ? 'set_task_pace' : 'set_text_level.less';
  return (
    EVERY.test(words) &&
    (/^(?:make|change|set)\b/i.test(words) ? 'move_tasks.series' : 'set_task_pace')
  );
}

function saysAllAreDone({ words, label, isAfterReminder, isDenied }: Clues): Label | false {
  return ALL_DONE.test(words) && isAfterReminder && isTalk(label) && !isDenied && 'complete_tasks';
}

/** A task's own title, in the past tense. */
function saysItsOwnDeed(clues: Clues): Label | false {
  const { part, label, words, named, kind, isPlainReport } = clues;
  const isPast = part.words.find(({ word }) => word !== 'i')?.kind === 'PastTense';
  const isOwn =
    /^(?:i )?went (?:for|on) /i.test(words) || named.every((task) => opensWithVerbOf(task, clues));
  const isBrief = isPlainReport && part.words.length <= 5;
  return (
    kind === 'task' &&
    isPast &&
    isOwn &&
    isBrief &&
    /^(?:talk|add|defer)/.test(label) &&
    'complete_tasks'
  );
}

/** However long the story around it, the right verb before a task's name leaves little doubt. */
function saysItOutright({ part, label, words, named, isDenied }: Clues): Label | false {
  if (isDenied || !named[0] || /\b(?:if|maybe|should|might)\b/i.test(words)) return false;
  const isBeforeName = (at: number): boolean =>
    part.words.slice(at + 1, at + 4).some(({ names }) => names.length > 0);
  const isOwn = (at: number): boolean => BEFORE_OWN_DEED.test(part.words[at - 1]?.word ?? 'i');
  const dropsAt = part.words.flatMap(({ word }, at) =>
    DROPS.test(word) && isBeforeName(at) ? [at] : [],
  );

  if (label === 'skip_tasks') return part.words.some(({ word }) => SKIPS.test(word)) && label;
  if (label === 'drop_tasks') return dropsAt.length > 0 && label;
  if (label !== 'complete_tasks') return false;
  if (dropsAt.some(isOwn)) return 'drop_tasks';
  const isDone = part.words.some(({ word, kind, verbOf }, at) => {
    const isDeed = (kind === 'PastTense' && verbOf.length > 0) || word === 'finished';
    return isDeed && isBeforeName(at) && isOwn(at);
  });
  return isDone && label;
}

function cannotToday({ context, isAfterReminder }: Clues): Label | false {
  return (
    /^(?:i )?(?:just )?can'?t today\W*(?:\w+\W*)?$/i.test(context.text) &&
    !isAfterReminder &&
    'rest_today'
  );
}

export const TASK_RULES: LabelRule[] = [
  asksToSee,
  renames,
  correctsTime,
  looksLikeNewTask,
  looksLikeMove,
  looksLikeSkip,
  looksLikeResume,
  looksLikeStart,
  setsPace,
  saysAllAreDone,
  saysItsOwnDeed,
  saysItOutright,
  cannotToday,
];
