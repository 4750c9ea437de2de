import { addingDrafts, draftOne } from '../../../language/patterns/draft.js';
import { cut, whenIn, wordsAt } from '../../../language/patterns/mentions.js';
import { core, wordsOf } from '../../../language/patterns/normalise.js';
import { anywhere, opening, whole } from '../../../language/patterns/pattern.js';
import type { Finding } from '../../../language/patterns/rule.js';
import { OBLIGATION } from '../../../language/patterns/title.js';
import {
  ERRAND_VERB,
  LIST,
  OPENS_WITH_ACTION,
  TO_DO,
} from '../../../language/patterns/vocabulary.js';
import { findTimes } from '../../../language/time/find-times.js';
import type { Moment } from '../../../language/time/when.js';

/** A star against a number corrects the line above: "*5". */
const BULLET = /^(?!\*\d)(?:[-*•·▪◦☐>]+ ?(?:\[ ?\] ?)?|\[ ?\] ?|\(?\d{1,2}[.)](?!\d) ?)/;
const HEADING = whole`
  (?:for |here's |here is )?(?:${LIST}|(?:my )?
  (?:${TO_DO}|tasks|list|plan|reminders|errands|chores)|(?:things|stuff) (?:to|${OBLIGATION}) do
  |${OBLIGATION}(?: do)?|remind me(?: to| about| of)?|don't (?:let me )?forget(?: to)?
  |add(?: these)?(?: tasks)?(?: to ${LIST})?)(?: for)?`;
const REPORTS = anywhere`done|did|finished|completed|yes|no|not yet`;
const ERRAND = opening`${ERRAND_VERB}`;
const ABOUT_ONESELF = opening`i|i'm`;
const ASKS_FOR_REMINDER = anywhere`remind me`;

/** The times in a heading such as "Tomorrow I need to:", or null if the line is not a heading. */
function headingTimes(line: string, moment: Moment): string | null {
  if (BULLET.test(line)) return null;
  const mentions = findTimes(line, moment);
  const words = core(cut(line, mentions)).replace(/^'s /, '');
  const isHeading = words ? HEADING.test(words) : mentions.length > 0;
  if (!isHeading && !line.endsWith(':')) return null;
  return wordsAt(line, mentions);
}

/** A list of tasks: one a line, under any number of headings. */
function readItems(lines: string[], moment: Moment): Finding | null {
  let given = '';
  const drafts = lines.flatMap((line) => {
    const times = headingTimes(line, moment);
    given = times ?? given;
    if (times !== null) return [];
    const item = core(line.replace(BULLET, ''));
    const meaning = ASKS_FOR_REMINDER.test(lines[0] ?? '') ? 'reminder' : undefined;
    return [
      draftOne(item, moment, { given: whenIn(item, moment)?.namesDay ? '' : given, meaning }),
    ];
  });
  const tasks = drafts.filter(({ draft }) => draft.title);
  return addingDrafts(tasks, !tasks.some(({ draft }) => ABOUT_ONESELF.test(draft.title)));
}

/** A heading or bullets make a list of tasks. Other lines are for the local reader. */
export function readList([top = '', ...others]: string[], moment: Moment): Finding | null {
  const deeds = [top, ...others].filter(
    (line) => ERRAND.test(line) && !/\b(?:it|that|to)\b/i.test(line),
  );
  const isBulleted =
    others.every((line) => BULLET.test(line)) ||
    (deeds[0] === top &&
      deeds.length > 1 &&
      others.length > 1 &&
      others.every((line) => wordsOf(line).length <= 5));
  if (REPORTS.test(top) || (!isBulleted && headingTimes(top, moment) === null)) return null;
  // Above bullets, any line that is not itself a task is their heading: "Groceries".
  const isItem = BULLET.test(top) || top.endsWith(':') || OPENS_WITH_ACTION.test(top);
  const list = readItems([isItem ? top : `${top}:`, ...others], moment);
  return list?.sure && !others.some((line) => REPORTS.test(line)) ? list : null;
}
