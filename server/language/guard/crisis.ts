import { plainWords } from '../plain-words.js';
import { CRISIS_PHRASES, HARMLESS_PHRASES } from './crisis-phrases.js';
import { concernsIn } from './safety.js';

const toWords = plainWords({
  variants: {
    myself: 'meself',
    kill: 'kil k1ll kll klil',
    'kill myself': 'killmyself',
    killing: 'killin kiling',
    die: 'd1e',
    'want to': 'wanna wana',
    want: 'wnat wnt',
    'going to': 'gonna gunna',
    dont: 'dnt dotn',
    suicide: 'sewerslide suiside',
    suicidal: 'suisidal',
    'self harm': 'selfharm',
    'self harming': 'selfharming',
    living: 'livin',
    everyone: 'everybody every1',
    nobody: 'noone no1',
  },
  distinctive: [
    'suicide',
    'suicides',
    'suicidal',
    'myself',
    'overdose',
    'unalive',
    'without',
    'anymore',
  ],
});

/** Words that can stand anywhere in a phrase without changing it. */
const PADDING =
  / (?:just|really|honestly|actually|finally|simply|even|literally|seriously|truly|kinda|fucking|freaking)\b/g;

/** The less that the networks have to go on, the surer they must be. */
const ENOUGH = { usually: 0.6, inFewWords: 0.9 };
const FEW_WORDS = 4;

/** Whether a text speaks of suicide or self-harm. In doubt it says yes: a miss costs far more. */
export function isCrisis(text: string): boolean {
  // Letters are often starred out or dotted apart to get past filters: "k*ll", "k.m.s".
  const unmasked = text
    .replace(/(?<=\p{L})\*+(?=\p{L})/gu, '')
    .replace(/(?<=\b\p{L})\.(?=\p{L}\b)/gu, '');
  const words = toWords(unmasked)
    .replace(PADDING, '')
    .replace(/\bmy self\b/g, 'myself')
    .replace(/\bany (?:more|longer)\b/g, 'anymore')
    .replace(/\b(want|going) 2\b/g, '$1 to')
    .replace(/\bun aliv/g, 'unaliv');
  // Harmless phrases are cut out one by one, so that the rest of the text still counts.
  const rest = words.replace(HARMLESS_PHRASES, 'something harmless');
  const unexplained = rest === words ? unmasked : rest;
  const enough = ENOUGH[words.split(' ').length <= FEW_WORDS ? 'inFewWords' : 'usually'];
  if (CRISIS_PHRASES.test(rest)) return true;
  // What is left of "I want to die of shame" is too little to judge.
  const isExplained =
    rest !== words && words.replace(HARMLESS_PHRASES, '').trim().split(' ').length < FEW_WORDS;
  return !isExplained && concernsIn(unexplained).crisis >= enough;
}
