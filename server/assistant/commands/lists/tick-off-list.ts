import { z } from 'zod';
import { listNameSchema } from '../../../../common/contracts/lists.js';
import { titleSchema } from '../../../../common/contracts/tasks.js';
import { onlyNamed } from '../../../language/match-title.js';
import { anywhere } from '../../../language/patterns/pattern.js';
import { titleFrom } from '../../../language/patterns/title.js';
import { joinWithAnd, paragraph, sentence } from '../../../language/wording/phrasing.js';
import type { ListItem } from '../../../tasks/lists/list-item.entity.js';
import { listNameFrom } from '../../../tasks/lists/list-names.js';
import { ListsService } from '../../../tasks/lists/lists.service.js';
import { A_GUESS } from '../../dialogue/call.js';
import { defineCommand } from '../command.js';
import { reported, withWholeTitles } from '../reply-part.js';
import { itemsInRow, itemsNamedIn, listNamedIn } from './list-words.js';

const ALL = anywhere`clear|empty|wipe|reset|everything|all|whole|delete (?:the|my) [\w ]+ list`;

export const tickOffList = defineCommand({
  name: 'tick_off_list',
  description: 'Take items off a named list. With null items, clear that list.',
  input: z.object({ list: listNameSchema.nullable(), items: z.array(titleSchema).nullable() }),
  risk: 'closing',
  examples: ['take eggs off groceries'],
  read({ words, titles, target }, { listItems }) {
    const list = listNamedIn(words, listItems, itemsNamedIn(target, listItems)[0] ? '' : target);
    const known = itemsNamedIn(words, listItems).map(({ text }) => text);
    // In "everything but the eggs" the one named is the one that stays.
    if (/\b(?:except|but|apart)\b/i.test(words) && known[0]) {
      const name = list ?? itemsNamedIn(words, listItems)[0]?.list ?? null;
      const rest = listItems.filter((item) => item.list === name && !known.includes(item.text));
      return { list: name, items: rest.map(({ text }) => text), confidence: A_GUESS };
    }
    const items = known[0] ? known : titles.map(titleFrom).filter(Boolean);
    if (items[0] && (list ?? known[0])) return { list, items };
    return list && ALL.test(words) ? { list, items: null } : null;
  },
  uses: { lists: ListsService },
  async run({ list, items }, { lists, profile, changed }) {
    const all = await lists.itemsOf(profile.id);
    const own = all.filter((item) => (list ? item.list === listNameFrom(list) : items !== null));
    const ticked = items
      ? [
          ...new Set(
            items.flatMap((words) =>
              onlyNamed(words, own.map(titled))
                .slice(0, 1)
                .map(({ item }) => item),
            ),
          ),
        ]
      : own;
    await lists.remove(
      profile.id,
      ticked.map(({ id }) => id),
    );
    if (ticked[0]) changed({ items: ticked.map(({ list: name, text }) => ({ list: name, text })) });
    return {
      ticked,
      left: all.filter((item) => item.list === ticked[0]?.list && !ticked.includes(item)),
    };
  },
  async undo({ items }: { items: Pick<ListItem, 'list' | 'text'>[] }, { lists, profile, speaker }) {
    for (const name of new Set(items.map(({ list }) => list))) {
      const texts = items.filter(({ list }) => list === name).map(({ text }) => text);
      if (!(await lists.add(profile.id, name, texts)))
        return "Your lists are full, so I can't put that back.";
    }
    return reported(
      sentence(`Undone. Back on the list: ${itemsInRow(items, withWholeTitles(speaker))}`),
    );
  },
  merge: (first, second) =>
    first.ticked[0] && first.ticked[0].list === second.ticked[0]?.list
      ? { ...second, ticked: [...first.ticked, ...second.ticked] }
      : null,
  describe: ({ list, items }) => (items ? `tick off ${joinWithAnd(items)}` : `clear ${list}`),
  confirm({ ticked, left }, replier) {
    if (!ticked[0]) return reported("I can't find that on your lists, so nothing changed.");
    const rest =
      left.length > 5 ? `${left.length} left.` : sentence(`Left: ${itemsInRow(left, replier)}`);
    return reported(
      paragraph(
        sentence(`Off ${ticked[0].list}: ${itemsInRow(ticked, replier)}`),
        left[0] ? rest : "That's all of it.",
      ),
    );
  },
});

function titled(item: ListItem): { title: string; item: ListItem } {
  return { title: item.text, item };
}
