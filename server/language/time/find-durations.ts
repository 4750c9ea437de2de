import { matchesOf } from '../../platform/matches.js';
import { inMinutes, LENGTH, lengthOf } from './lengths.js';
import { ANCHOR } from './offsets.js';
import { PIECE_END, PIECE_START } from './rule.js';
import { originOf, tidy } from './tidy.js';
import type { DurationMention } from './when.js';

const BEFORE = 'beforehand|before|prior(?: to)?|in advance(?: of)?|ahead(?: of(?: time)?)?';
const EARLIER = 'earlier|sooner|early';
const LATER = 'later|longer|more';

const LEAD =
  '(?:for )?(?:about |around |like )?(?:another |an extra |an additional |(?:the )?next )?';
/** "The day before", and "for hour" with its article dropped. */
const ONE_UNIT = `(?:the )?(?<unit>day|night|week|hour)(?= (?:${BEFORE}))|(?<=for )(?<bareUnit>hour)`;
/** "Another 10" and "5 more" are minutes. */
const BARE_MINUTES = String.raw`(?<count>(?<=another )\d{1,3}|\d{1,3}(?= more))(?=(?: more)?(?: please| pls)?\W*$)`;

const DURATION = new RegExp(
  `${PIECE_START}${LEAD}(?:(?<length>${LENGTH})|${ONE_UNIT}|${BARE_MINUTES})` +
    `(?: (?:(?<before>${BEFORE})|(?<earlier>${EARLIER})|${LATER}))?${PIECE_END}`,
  'gu',
);
const ADDS_TIME = new RegExp(`\\b(?:${LATER}|another|extra|additional)\\b`);
const ANCHOR_FOLLOWS = new RegExp(`^ ${ANCHOR}`);
const REPEAT_PRECEDES = /\b(?:every|each|once|twice|times) $/;

function directionOf(match: RegExpExecArray): DurationMention['direction'] {
  if (match.groups?.before) return 'before';
  if (match.groups?.earlier) return 'earlier';
  return ADDS_TIME.test(match[0]) ? 'later' : null;
}

/** Every length of time in the text, in the order written. A month counts as 30 days. */
export function findDurations(text: string): DurationMention[] {
  const tidied = tidy(text);
  return matchesOf(tidied.text, DURATION).flatMap((match) => {
    const { length, unit, bareUnit, count, before } = match.groups ?? {};
    const end = match.index + match[0].length;
    // "10 minutes before 5pm" is a time and "every 2 days" is a repeat.
    if (before && ANCHOR_FOLLOWS.test(tidied.text.slice(end))) return [];
    if (REPEAT_PRECEDES.test(tidied.text.slice(0, match.index))) return [];
    const words = length ?? (count ? `${count} minutes` : `1 ${unit ?? bareUnit}`);
    const minutes = inMinutes(lengthOf(words.replace(/\bnight/, 'day')));
    return [{ ...originOf(tidied, match.index, end), minutes, direction: directionOf(match) }];
  });
}
