import { outOfTheBlue } from './dialogue/situation.js';
import { readErrand } from './errands/errand-rules.js';
import { read } from '../language/patterns/read.js';
import type { Reading } from '../language/patterns/reading.js';
import type { Moment } from '../language/time/when.js';

/** What a turn would make of a text with no history. An errand's intent wins, as it does there. */
export function readAlone(text: string, moment: Moment): Reading & { intent: string } {
  const reading = read(text, moment);
  const errand = readErrand(reading, outOfTheBlue(text, moment));
  return { ...reading, intent: errand?.intent ?? reading.requests[0].intent };
}
