import { whenIn } from '../../language/patterns/mentions.js';
import type { Reading } from '../../language/patterns/reading.js';
import type { TurnContext } from '../dialogue/turn-context.js';
import { readExact } from './exact/read-exact.js';
import { readLocally } from './local/read-locally.js';
import { certainly, isSure } from './rules/meaning.js';

/** What a text asks for: by the exact grammar if that accounts for all of it, and else by the local reader. */
export function read(text: string, context: TurnContext): Reading {
  const exact = readExact(text, context);
  const [first, ...more] = exact
    ? [{ ...certainly(exact.request), when: exact.when, words: text }]
    : readLocally(text, context);
  const parts: Reading['parts'] = [first, ...more];
  return {
    parts,
    requests: [first.request, ...more.map(({ request }) => request)],
    when: parts.find(({ when }) => when)?.when ?? whenIn(text, context),
    sure: parts.every(isSure),
    isExact: exact !== null,
  };
}
