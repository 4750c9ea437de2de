import type { Situation } from '../../dialogue/situation.js';
import { core, normalise } from '../../../language/patterns/normalise.js';
import type { Reading } from '../../../language/patterns/reading.js';
import type { ErrandFinding } from '../errand-rules.js';
import { readBlock, readNewCall, readNewEvent } from './additions.rules.js';
import { readCalendarAnswer } from './answers.rules.js';
import { readEventChange } from './changes.rules.js';
import { readAgendaQuestion, readEventQuestion, readFreeQuestion } from './questions.rules.js';

/** Anything longer, or on several lines, is a list or a story rather than one request. */
const LONGEST_REQUEST = 400;

const RULES = [
  readCalendarAnswer,
  readFreeQuestion,
  readEventQuestion,
  readAgendaQuestion,
  readEventChange,
  readNewCall,
  readBlock,
  readNewEvent,
];

/** The reader itself knows the usual ways to ask for the agenda. */
export function readCalendarRequest(reading: Reading, situation: Situation): ErrandFinding | null {
  const text = situation.text.trim();
  if (text.length > LONGEST_REQUEST || text.includes('\n')) return null;
  const words = core(normalise(text));
  for (const rule of RULES) {
    const finding = rule(words, situation, reading);
    if (finding) return finding;
  }
  return null;
}
