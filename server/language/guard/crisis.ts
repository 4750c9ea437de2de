import { anywhere } from '../patterns/pattern.js';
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

/** The less that the network has to go on, the surer it must be. */
const ENOUGH = { onTheme: 0.4, otherwise: 0.8, inFewWords: 0.95 };
const DARK_THEMES = anywhere`
  die\w*|dying|dead|death|to live|living|alive|exist\w*|gone|disappear\w*|wak(?:e|ing)|woke|forever|anymore
  |(?:this|of|with|own|end my) life|pills?|tablets|bottle|rope|rails|garage|rifle|being here|bridge|blades?|razor|gun|knife|train|roof|wheel|tracks|ledge
  |kill\w*|edge|engine|my will|last (?:night|day|time)|hurt\w*|harm\w*|pain|cut\w*|scars?|burden|better off|without me|miss me|myself|point|reason|hope\w+|safe
  |goodbyes?|letters?|notes?|(?:giv\w+|gave) (?:\w+ ){0,3}away|insurance|funeral|be (?:here|around)|peace\w*
  |end|ending|all over|way out|stop|decided|plan|thoughts?|tired|nobody|everyone|matters?|keep going|carry on`;
const MOST_WORDS_IF_SHORT = 9;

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
  const isShort = words.split(' ').length <= MOST_WORDS_IF_SHORT;
  const [ifOnTheme, ifNot] = isShort
    ? (['otherwise', 'inFewWords'] as const)
    : (['onTheme', 'otherwise'] as const);
  const enough = ENOUGH[DARK_THEMES.test(rest) ? ifOnTheme : ifNot];
  return CRISIS_PHRASES.test(rest) || concernsIn(unexplained).crisis >= enough;
}
