import type { Reading } from '../../language/patterns/reading.js';
import type { Moment } from '../../language/time/when.js';
import { outOfTheBlue } from '../dialogue/turn-context.js';
import { interpret } from './interpret.js';
import { read } from './read.js';

/** What a turn would make of a text with no history. */
export function readAlone(text: string, moment: Moment): Reading & { intent: string } {
  const context = outOfTheBlue(text, moment);
  return { ...read(text, context), intent: interpret(context).intent };
}
