import { anywhere } from '../../../../language/patterns/pattern.js';
import { itemsNamedIn, listNamedIn } from '../../../commands/lists/list-words.js';
import type { Label } from '../labels.js';
import { isNews, type Clues, type LabelRule } from './clues.js';

const FETCHED = anywhere`got|bought|grabbed|picked up|packed|found|have the|cross\w*|tick\w*|check\w* off`;
const ASKS = anywhere`what(?:'s)?|show|read|send|see`;
const PUTS = /^(?!.*\bremind).*\b(?:add|put|pop|stick|throw|chuck) /i;

function namesItem(clues: Clues): Label | false {
  const { label, words, named, isPlainReport, context } = clues;
  const isTicked =
    (isNews(clues) && (FETCHED.test(words) || label === 'complete_tasks')) ||
    (label === 'tick_off_list' && isPlainReport) ||
    label === 'drop_tasks';
  return (
    isTicked && !named[0] && itemsNamedIn(words, context.listItems).length > 0 && 'tick_off_list'
  );
}

function namesTheirList({
  label,
  family,
  words,
  named,
  context: { listItems },
}: Clues): Label | false {
  const list = listNamedIn(words, listItems);
  if (!listItems.some((item) => item.list === list)) return false;
  if (family === 'add_tasks') return PUTS.test(words) && 'add_to_list';
  return !named[0] && ['list_tasks', 'question'].includes(label) && ASKS.test(words) && 'show_list';
}

export const LIST_RULES: LabelRule[] = [namesItem, namesTheirList];
