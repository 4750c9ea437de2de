import { z } from 'zod';
import { listNameSchema, MAX_LIST_ITEMS } from '../../../../common/contracts/lists.js';
import { titleSchema } from '../../../../common/contracts/tasks.js';
import { core } from '../../../language/patterns/normalise.js';
import { capture } from '../../../language/patterns/pattern.js';
import { titleFrom } from '../../../language/patterns/title.js';
import { inflect, joinWithAnd, sentence } from '../../../language/wording/phrasing.js';
import { listNameFrom } from '../../../tasks/lists/list-names.js';
import { ListsService } from '../../../tasks/lists/lists.service.js';
import { defineCommand } from '../command.js';
import { reported } from '../reply-part.js';
import { itemsInRow, listNamedIn } from './list-words.js';

const ITEMS = [
  /\b(?:add|put|stick|throw|pop|chuck|toss) (.+?) (?:to|on|onto|in) (?:(?:my|the|our|a|new) )*(?:[\w']+ ?){1,3}$/i,
  /^[\w' ]+: ?(.+)$/,
  /\blist\b.*? (?:with|containing) (.+?)(?: on it)?$/i,
  /(?:^|, )([^,]+?) (?:should|can|needs? to) (?:go|be) on\b/i,
];
const BETWEEN_ITEMS = /,? (?:and|&|n|plus) |, ?|\n/i;

export const addToList = defineCommand({
  name: 'add_to_list',
  description: 'Add items to a named list, such as groceries. They are never reminded.',
  input: z.object({ list: listNameSchema, items: z.array(titleSchema).min(1) }),
  risk: 'reversible',
  examples: ['add milk and eggs to groceries'],
  read({ words, titles, target }, { listItems, text }) {
    const list = listNamedIn(words, listItems, target) ?? listNamedIn(text, listItems);
    const plain = capture(core(words).replace(/[?.!] .*/, ''), ...ITEMS);
    const items = (plain && !/^(?:it|them|that|those)$/i.test(plain) ? [plain] : titles)
      .flatMap((each) => each.split(BETWEEN_ITEMS))
      .map((item) => titleFrom(item.replace(/^(?:some|more) /i, '')))
      .filter(Boolean);
    return list && items[0] ? { list, items } : null;
  },
  uses: { lists: ListsService },
  async run({ list, items }, { lists, profile, changed }) {
    const added = await lists.add(profile.id, list, items);
    if (added?.[0]) changed({ ids: added.map(({ id }) => id) });
    return { list: listNameFrom(list), added };
  },
  async undo({ ids }: { ids: string[] }, { lists, profile }) {
    await lists.remove(profile.id, ids);
    return reported(inflect('Undone. [That is|Those are] off the list.', ids.length));
  },
  merge: (first, second) =>
    first.list === second.list && first.added && second.added
      ? { ...first, added: [...first.added, ...second.added] }
      : null,
  describe: ({ list, items }) => `add ${joinWithAnd(items)} to ${list}`,
  confirm({ list, added }, replier) {
    if (!added)
      return reported(
        `Your lists are full at ${MAX_LIST_ITEMS} items, so I couldn't add that. Tick some off first.`,
      );
    return reported(
      added[0]
        ? sentence(`Added to ${list}: ${itemsInRow(added, replier)}`)
        : `That's on ${list} already.`,
    );
  },
});
