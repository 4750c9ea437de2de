import { normalise } from '../../../language/patterns/normalise.js';
import { lookUp, opening, part } from '../../../language/patterns/pattern.js';
import type { Request } from '../../../language/patterns/reading.js';
import {
  clauseOf,
  surely,
  type Clause,
  type Finding,
  type Rule,
} from '../../../language/patterns/rule.js';
import { isHabit } from '../../../language/time/weekly-target.js';
import type { TurnContext } from '../../dialogue/turn-context.js';
import { IT } from '../rules/meaning.js';
import { readList } from './lists.js';
import { setPhrase } from './phrases.js';
import { checkIns, daysOff, quietHours } from './schedule.js';
import { pause, timezone, voice } from './settings.js';
import { aboutTasks } from './tasks.js';

const NOTE = new RegExp(
  part`^\s*(?:
    (?:(?:add|make|take|save|new|quick)\s+(?:a\s+)?)?(?:note|idea)(?:\s*[:\n–—]|\s+-)
    |(?:note\s+to\s+self|brain\s*dump)\b\s*[:,–—-]?
    |(?:make|take)\s+a\s+note\s+(?:that|of)\b)`,
  'i',
);
const EMOJI: [RegExp, Request][] = [
  [/[✅✔☑✓]/u, { intent: 'complete_task', target: IT }],
  [/[👎❌]/u, { intent: 'no' }],
  [/[👍👌]/u, { intent: 'yes' }],
  [/🙏/u, { intent: 'thanks' }],
  [/👋/u, { intent: 'greeting' }],
];
const ANSWERS_FIRST = opening`yes|yep|yeah?|ya|yup|no|nope|nah`;
const LONGEST = 400;
const SETTINGS: Rule[] = [quietHours, daysOff, pause, voice, checkIns, timezone];

/** A small grammar for plain texts. It answers only if it accounts for every word. */
export function readExact(text: string, context: TurnContext): Finding | null {
  const note = NOTE.test(text) ? text.replace(NOTE, '').trim() : '';
  if (note) return surely({ intent: 'add_note', text: note });
  if (!/[\p{L}\p{N}?]/u.test(text)) return surely(lookUp(text, EMOJI) ?? { intent: 'ack' });

  const [line = '', ...others] = text
    .replace(/(?<!done|finished|\s)\s*[✅✔☑✓]\uFE0F?\s*$/iu, ' done')
    .split(/[\r\n]+/)
    .map(normalise)
    .filter(Boolean);
  if (others.length > 0) return readList([line, ...others], context);
  if (line.length > LONGEST || isMoreThanTask(line)) return null;
  const clause = clauseOf(line, context);
  const finding = setPhrase(clause) ?? readSetting(clause) ?? aboutTasks(clause, context);
  const isAlsoAnswer = ANSWERS_FIRST.test(line) && finding?.request.intent === 'add_task';
  return finding?.sure && !(isAlsoAnswer && context.prompts[0]?.ask) ? finding : null;
}

/** It is worded like a reminder, and may be a habit, or something to wait for. */
export function isMoreThanTask(words: string): boolean {
  return isHabit(words) || /\bif (?:\w+ ){1,3}(?:has|have|does|do)(?:n'?t| not)\b/i.test(words);
}

export function readSetting(clause: Clause): Finding | null {
  if (/\b(?:remind me|(?:and|but|then|also) (?:i|you|\w+ the))\b/i.test(clause.text)) return null;
  for (const rule of SETTINGS) {
    const finding = rule(clause);
    if (finding) return finding;
  }
  return null;
}
