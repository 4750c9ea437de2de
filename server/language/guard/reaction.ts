import { anyOf } from '../plain-words.js';

const EMOJI = '(?:[\\p{Extended_Pictographic}\\p{Regional_Indicator}]\\p{Emoji_Modifier}?)+';

const ACTION = anyOf(
  'liked|loved|disliked|laughed at|emphasi[sz]ed|questioned',
  `(?:reacted (?:with )?(?:${EMOJI}|a sticker)|${EMOJI}) ?to`,
  `removed (?:an? (?:like|heart|dislike|laugh|exclamation(?: mark| point)?|question mark|sticker|reaction)|${EMOJI}) from`,
);

const TARGET = anyOf(
  '“.*”',
  '".*"',
  '‘.*’',
  "'.*'",
  // A long original is cut short, sometimes with its closing quote.
  '[“"][^”"]*(?:…|\\.{3})',
  'an? (?:image|photo|picture|movie|video|attachment|audio message|sticker|link|contact|location|message|gif)',
);

const REACTION = new RegExp(`^${ACTION} ?(${TARGET})[. ]*(?:${EMOJI})?$`, 'iu');

/** Two quotations with the sender's own words between them: `liked "Dune" more than "Alien"`. */
const SEPARATE_QUOTES = /^“[^“”]*”|^"[^"]*[^"\s]"(?=[\s,.;])/;

/** Whether a text is a phone's rendering of a tapback, whose quoted words are not the sender's. */
export function isReaction(text: string): boolean {
  const visible = text
    .replace(/\p{Cf}|\p{Variation_Selector}/gu, '')
    .replace(/\s+/g, ' ')
    .trim();
  const target = REACTION.exec(visible)?.[1];
  if (target === undefined) return false;
  const firstQuote = SEPARATE_QUOTES.exec(target)?.[0];
  return firstQuote === undefined || firstQuote === target;
}
