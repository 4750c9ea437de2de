import { onlyNamed } from '../../../language/match-title.js';
import { addingDrafts, draftOne } from '../../../language/patterns/draft.js';
import { anywhere, capture } from '../../../language/patterns/pattern.js';
import type { Meaning } from '../../../language/patterns/reading.js';
import { isDose, medicineIn } from '../../../tasks/doses.js';
import type { TurnContext } from '../../dialogue/turn-context.js';

const DAILY = anywhere`daily|(?:every|each|a|per) (?:single )?(?:day|morning|night|evening)|everyday|nightly|mornings|nights|i take|(?:put|started|got) me on|prescri\w+`;
const OTHER_REQUEST = anywhere`
  \w+days|(?:mon|tues|wednes|thurs|fri|satur|sun)day|other day|until|till?|for (?:\w+ )?\w+ (?:days|weeks)|between|every \w+ hours
  |not|don'?t|stop|skip|instead|move|change|make it|took|did|(?<=\w.*)also|order|refill|pick up|buy|give|call`;
const CLOCK =
  /\b(?:noon|midday|midnight|\d{1,2}(?:[:.]\d\d)? ?(?:[ap]\.?m\b\.?|[ap]\b|o'?clock)|\d{1,2}[:.]\d\d|(?<=\b(?:at|and|n|then) |[,&] ?)\d{1,2}\b(?! ?(?:mg|ml|x|times|pills?|tablets?|units?|puffs?)))(?: in the (?:morning|afternoon|evening)| at night)?/gi;
const NEW_NAME =
  /\b(?:(?:put|started|got) me on|prescribed(?: me)?|(?:prescription|med|medicine|medication)(?: is| called|\W+)) ?(?!(?:a|an|my|the|at|to|for|every|daily|twice|once|is)\b)([a-z][\w-]{3,})/i;

/** "Doc put me on sertraline, 9am and 9pm every day": a medicine and its hours, in whatever order. */
export function doseSchedule(text: string, context: TurnContext): Meaning | null {
  const clocks = text.match(CLOCK) ?? [];
  if (
    !clocks[0] ||
    !DAILY.test(text) ||
    OTHER_REQUEST.test(text) ||
    (text.includes('?') && !/^(?:can|could|would)/i.test(text))
  )
    return null;
  const medicine = medicineIn(text) ?? capture(text, NEW_NAME);
  if (!medicine || /^remind me\b.* to (?!take)/i.test(text)) return null;
  const title = `take ${medicine}`;
  // A new time for one that is listed is a move.
  if (onlyNamed(medicine, context.openTasks.filter(isDose))[0] && !clocks[1]) return null;

  const drafts = clocks.map((clock) =>
    draftOne(title, context, { given: `every day at ${clock}`, meaning: 'reminder' }),
  );
  const finding = drafts.every(({ draft }) => draft.timing?.time) ? addingDrafts(drafts) : null;
  return finding && { request: finding.request, when: finding.when, confidence: 1, words: text };
}
