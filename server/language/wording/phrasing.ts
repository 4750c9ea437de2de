import type { Mode, Tone } from '../../../common/contracts/preferences.js';
import type { Voice } from './voice.js';
import { isGsm7 } from '../segments.js';
import type { Speaker } from './speaker.js';

/** Ways to say one thing. `[it is|they are]` gives the words for one task and for several. */
export type Bank = readonly [string, ...string[]];
export type ByMode = Record<Mode, Bank>;
export type ByTone = Record<Tone | 'neutral', Bank>;

/** The name that a profile has when its provider gave none. */
const PLACEHOLDER_NAME = 'User';

/** Takes each phrase in turn, so none comes round again before all the others have. */
export function rotate(bank: Bank, turn: number, count = 1): string {
  return inflect(bank.at(turn % bank.length) ?? bank[0], count);
}

/** The phrase for this text, which is not the one that the text before would have had. */
export function vary(bank: Bank, { seed, textCount }: Speaker, count = 1): string {
  return rotate(bank, seed + textCount, count);
}

export function inflect(phrase: string, count: number): string {
  return phrase.replace(/\[(.*?)\|(.*?)\]/g, count === 1 ? '$1' : '$2');
}

export function inTone(banks: ByTone, { tone }: Voice): Bank {
  return banks[tone ?? 'neutral'];
}

/** A mode's phrases and a tone's, alternating. */
export function blend(banks: ByMode & ByTone, voice: Voice): Bank {
  const [first, ...ofMode] = banks[voice.mode];
  const ofTone = inTone(banks, voice);
  const pairs = ofTone.flatMap((phrase, index) => [phrase, ...ofMode.slice(index, index + 1)]);
  return [first, ...pairs, ...ofMode.slice(ofTone.length)];
}

/** Fills in `{name}`. A name outside GSM-7 is left out, as it would halve the room for tasks. */
export function withName(phrase: string, { name }: Voice): string {
  const [first = ''] = name.trim().split(/\s+/);
  const isUsable = /^\p{L}[\p{L}'-]{1,19}$/u.test(first) && first !== PLACEHOLDER_NAME;
  return isUsable && isGsm7(first)
    ? phrase.replace('{name}', first)
    : phrase.replace(/,? \{name\}/, '');
}

/** Adds a full stop, unless a title has brought its own ending. */
export function sentence(words: string): string {
  return /[.!?。]$/.test(words) ? words : `${words}.`;
}

/** Joins whichever pieces are present. A piece can ask for a line break at either end. */
export function paragraph(...pieces: (string | false | null | undefined)[]): string {
  return pieces
    .filter(Boolean)
    .join(' ')
    .replace(/ ?\n[\n ]*/g, '\n')
    .trim();
}

export function joinWithAnd(items: readonly string[]): string {
  return items.length > 2
    ? `${items.slice(0, -1).join(', ')} and ${items.slice(-1).join()}`
    : items.join(' and ');
}
