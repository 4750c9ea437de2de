import { weeklyTargetIn } from '../../../../language/time/weekly-target.js';
import { listNamedIn } from '../../../commands/lists/list-words.js';
import type { TurnContext } from '../../../dialogue/turn-context.js';
import type { Label } from '../labels.js';
import { rolesOf, type Part } from '../split.js';
import { cluesIn, type Clues } from './clues.js';
import { LIST_RULES } from './list-rules.js';
import { RECORD_RULES } from './record-rules.js';
import { TASK_RULES } from './task-rules.js';

/** The networks see only words. What the user has stored, or a telling phrase, can settle what those must mean. */

const CLEAR = 0.9;
/** The first that has an answer decides. */
const RULES = [...RECORD_RULES, ...TASK_RULES, ...LIST_RULES];

export function relabelled(part: Part, context: TurnContext): Part {
  const clues = cluesIn(part, context);
  const lesser = lesserLabel(clues);
  if (lesser) return { ...part, label: lesser, roles: rolesOf(part.words, lesser) };

  const label = RULES.reduce<Label | false>((found, rule) => found || rule(clues), false);
  if (!label) return part;
  const isRetagged = [label, part.label].some((each) => /^(?:add|rename)_task/.test(each));
  const roles = isRetagged ? rolesOf(part.words, label) : part.roles;
  return { ...part, label, roles, confidence: Math.max(part.confidence, CLEAR) };
}

/** A habit with no target, or items with no list, are plain tasks, and no surer for it. */
function lesserLabel({ label, words, context: { text, listItems } }: Clues): Label | false {
  if (label === 'set_habit') return !weeklyTargetIn(text) && 'add_tasks';
  const hasList = /\b(?:to|on|onto|in|for|list)\b|:/i.test(words) || listNamedIn(text, listItems);
  return label === 'add_to_list' && !hasList && 'add_tasks.bare';
}
