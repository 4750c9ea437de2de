import { read } from '../../language/patterns/read.js';
import type { Reading } from '../../language/patterns/reading.js';
import type { Moment } from '../../language/time/when.js';
import { outOfTheBlue } from '../dialogue/turn-context.js';
import { interpret } from './interpret.js';

/** What a turn would make of a text with no history. */
export function readAlone(text: string, moment: Moment): Reading & { intent: string } {
  return { ...read(text, moment), intent: interpret(outOfTheBlue(text, moment)).intent };
}
