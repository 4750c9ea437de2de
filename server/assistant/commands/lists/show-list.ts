import { z } from 'zod';
import { listNameSchema } from '../../../../common/contracts/lists.js';
import { paragraph, sentence } from '../../../language/wording/phrasing.js';
import { listNameFrom } from '../../../tasks/lists/list-names.js';
import { ListsService } from '../../../tasks/lists/lists.service.js';
import { defineCommand } from '../command.js';
import { reported } from '../reply-part.js';
import { itemsInRow, listNamedIn } from './list-words.js';

export const showList = defineCommand({
  name: 'show_list',
  description: 'The items of a named list, or with null the names of their lists.',
  input: z.object({ list: listNameSchema.nullable() }),
  risk: 'read',
  examples: ["what's on groceries?"],
  read: ({ words, target }, { listItems }) => ({
    list: /\blists\b/i.test(words) ? null : listNamedIn(words, listItems, target),
  }),
  uses: { lists: ListsService },
  run: async ({ list }, { lists, profile }) => ({
    list: list && listNameFrom(list),
    items: await lists.itemsOf(profile.id),
  }),
  confirm({ list, items }, replier) {
    const names = [...new Set(items.map((item) => item.list))];
    const name = list ?? (names.length === 1 ? names[0] : null);
    const own = items.filter((item) => item.list === name);
    if (own[0]) return reported(sentence(`On ${name}: ${itemsInRow(own, replier)}`));
    const others = names[0]
      ? sentence(
          `Your lists: ${itemsInRow(
            names.map((text) => ({ text })),
            replier,
          )}`,
        )
      : 'Start one with "add milk to groceries".';
    return reported(
      paragraph(list ? `Nothing is on ${list}.` : !names[0] && 'You have no named lists.', others),
    );
  },
});
