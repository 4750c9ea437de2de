import { outOfTheBlue } from '../../server/assistant/dialogue/turn-context.js';
import { read } from '../../server/assistant/understanding/read.js';
import { task } from './wording.js';

/** Tuesday 12 January 2027, 10:00 in Los Angeles. */
const MOMENT = {
  now: new Date('2027-01-12T18:00:00Z'),
  zone: 'America/Los_Angeles',
  country: 'US',
};

/** Reads texts for somebody who has these tasks open, and has been asked nothing. */
export function readerWith(...titles: string[]) {
  const openTasks = titles.map((title) => task(title, { id: title }));
  return (text: string) => read(text, { ...outOfTheBlue(text, MOMENT), openTasks });
}
