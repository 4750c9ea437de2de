import { isWord } from '../../../language/learning/tokens.js';
import { anywhere } from '../../../language/patterns/pattern.js';
import { OPENS_WITH_ACTION } from '../../../language/patterns/vocabulary.js';
import { commandNamed } from '../../commands/registry.js';
import type { TurnContext } from '../../dialogue/turn-context.js';
import { familyOf, isTalk, type Label } from './labels.js';
import { textOf, type Part } from './split.js';
import type { Wish } from './wish.js';

/** People text us by mistake, and forward things. "I'll ring you at 6" must not move a reminder. */

const OUR_WORDS = anywhere`
  remind\w*|snooze|(?:you|u) track|habit|to-?do|my (?:\w+ )?list|the list|tasks?|calendar|check[- ]?ins?|alarms?|alerts?
  |(?:gimme|give (?:me|us)) (?:\d+|an hour|half|five|ten|fifteen|twenty|thirty|till?|until)|hit me|(?:ask|tell me|get me) again
  |nudge|ping|poke|no need to|no longer|get rid|(?:bug|nag|chase|ask|try|buzz|prod|pester|check (?:on|with|back with)) (?:me|us)
  |(?:push|move|bump|shift|shove|reschedule|postpone|make|change|skip|drop|delete|bin|scrap|cancel|remove|forget) (?:it|that|them|this|both|everything|all)
  |(?:cross|tick|check|mark) (?:\w+ ){1,3}(?:off|done)|let me forget`;
const TO_A_PERSON = anywhere`
  u|ur|dear|babes?|darlin\w*|luv|lor|lah|leh|liao|da|de|mr|your call|(?:call|ring|text|see|meet|tell|give|to|with|for) (?:you|ya)`;
const ASIDES: Label[] = ['talk', 'question', 'greeting'];
const MANNERS: Label[] = ['yes', 'ack', 'thanks', 'talk.good', 'complete_tasks'];
const SURE_ALONE = 0.85;
const FEW_WORDS = 3;
const MOST_PARTS = 5;
const MOST_WORDS_BESIDE_IT = 10;

const wordsIn = (parts: readonly Part[]): number =>
  parts.flatMap(({ words }) => words).filter(isWord).length;
const isBrief = (part: Part): boolean => wordsIn([part]) <= FEW_WORDS;

export function isToAPerson(text: string): boolean {
  return TO_A_PERSON.test(text);
}

/** Whether a text names one of their tasks, or speaks as one does to an assistant. */
export function addressesUs(parts: readonly Part[]): boolean {
  return parts.some(
    (part) =>
      OUR_WORDS.test(textOf(part)) ||
      part.words.some(
        ({ names, verbOf }) =>
          names.length > 0 ||
          (verbOf.length > 0 &&
            !isTalk(part.label) &&
            !isToAPerson(part.text) &&
            parts.length <= 2),
      ),
  );
}

/** Whether a request can be taken at its word, in a text that does neither. */
export function standsAlone(
  { label, part, titles }: Wish,
  parts: readonly Part[],
  { prompts }: TurnContext,
): boolean {
  const { text } = part;
  if (part.call) {
    if (commandNamed(part.call.command).risk === 'read') return true;
    // "U text too much" is said to us, in the words that one would use to a friend.
    const isPlain = label.startsWith('set_text') || (!isToAPerson(text) && parts.length <= 2);
    return isPlain && part.confidence >= SURE_ALONE;
  }
  if (!/^(?:add|start_task$|complete|drop|move|skip|rename|time|yes|undo|pause|rest)/.test(label))
    return true;
  if (isToAPerson(text)) return false;
  const others = parts.filter((other) => other !== part);
  if (label === 'add_tasks')
    return titles.every((title) => OPENS_WITH_ACTION.test(title)) || others.length === 0;
  if (parts.length > MOST_PARTS && !label.startsWith('add')) return false;
  if (
    label.startsWith('add') &&
    others.some((other) => !isBrief(other) && !other.label.startsWith('add'))
  )
    return false;
  if (label === 'yes')
    return isBrief(part) && others.every((other) => MANNERS.includes(other.label));
  // We have just asked for a time, or confirmed one.
  if (prompts[0]?.kind === 'reply' && familyOf(label) === 'move_tasks') return true;

  const aside = others.filter((other) => ASIDES.includes(other.label) || other.confidence < 0.6);
  const isAboutIt = /\b(?:it|them|em|that)\b/i.test(textOf(part)) && label !== 'time';
  // After "When?", a time that ends the text answers it.
  const isAnswer = label === 'time' && prompts[0]?.ask === 'time' && part === parts.at(-1);
  const isHedged =
    /\b(?:maybe|probably|think)\b/i.test(textOf(part)) ||
    (label === 'time' && text.includes('?') && others.length > 0);
  return (
    !isHedged && (isAnswer || wordsIn(aside) <= (isAboutIt ? MOST_WORDS_BESIDE_IT : FEW_WORDS))
  );
}
