import { listNameSchema } from '../../../../common/contracts/lists.js';
import { wordsOf } from '../../../language/patterns/normalise.js';
import { capture, whole } from '../../../language/patterns/pattern.js';
import { TO_DO } from '../../../language/patterns/vocabulary.js';
import { contentTerm } from '../../../language/title-terms.js';
import { inARow, shorten } from '../../../language/wording/titles.js';
import type { ListItem } from '../../../tasks/lists/list-item.entity.js';
import { listNameFrom } from '../../../tasks/lists/list-names.js';
import type { Replier } from '../reply-part.js';

const OF_TASKS = whole`|my|the|list|(?:my |the )?(?:${TO_DO}|tasks?|reminders?|calendar)`;
const CALLED_A_LIST =
  /\blist (?:called|named|entitled|titled) ((?:[\w']+ ?){1,3}?)(?= with| containing| and|[,:.]|$)|\b(?:to|on|onto|in|from|off|for|of) (?:(?:my|the|our|a|new) )*((?:[\w']+ ){1,2}?)list\b|\b(?:my|the|our) ((?:[\w']+ ){1,2}?)list\b|^(\w+ )list\b/i;

/** The list of theirs that some words name, or else what the words call a list. */
export function listNamedIn(words: string, items: readonly ListItem[], tagged = ''): string | null {
  const said = wordsOf(words).map(listNameFrom).join(' ');
  const known = items.find(({ list }) => ` ${said} `.includes(` ${wordsOf(list).join(' ')} `));
  const name = listNameFrom(capture(words, CALLED_A_LIST) ?? known?.list ?? tagged);
  return OF_TASKS.test(name) || !listNameSchema.safeParse(name).success ? null : name;
}

/** The items that some words hold whole: "got the milk and eggs". */
export function itemsNamedIn(words: string, items: readonly ListItem[]): ListItem[] {
  const said = new Set(wordsOf(words).map((word) => contentTerm(word)?.stem));
  return items.filter(({ text }) => {
    const stems = wordsOf(text).flatMap((word) => contentTerm(word)?.stem ?? []);
    return stems.length > 0 && stems.every((stem) => said.has(stem));
  });
}

export function itemsInRow(
  items: readonly Pick<ListItem, 'text'>[],
  { titleLength }: Replier,
): string {
  const MOST_NAMED = 40;
  const named = items.slice(0, MOST_NAMED).map(({ text }) => shorten(text, titleLength));
  return inARow(named, items.length - named.length);
}
