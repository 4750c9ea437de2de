import { distance } from 'fastest-levenshtein';
import { WEEKDAY_NAMES } from './vocabulary.js';

const SHORTHAND = new Map(
  Object.entries({
    today: '2day tdy tday todya otd',
    "today's": 'todays',
    tomorrow:
      'tmr tmrw tmw tmro tmrow tmoro tmmrw tmrrw tomo tomm tomoz tomoro tomoro tomrw tomro 2moro 2morrow 2morow 2mrw 2mro 2mor',
    "tomorrow's": 'tomorrows tmrws',
    tonight: 'tonite tnite tngt 2nite 2night',
    "tonight's": 'tonights',
    yesterday: 'yday',
    wednesday: 'wensday wendsay wenesday',
    morning: 'morn',
    afternoon: 'arvo aft',
    night: 'nite',
    dinner: 'supper',
    week: 'wk',
    weekend: 'wknd wkend',
    weekdays: 'wkdays',
    next: 'nxt',
    every: 'evry',
    until: 'til till untill',
    through: 'thru',
    before: 'b4',
    around: 'arnd',
    christmas: 'xmas',
    'day after tomorrow': 'overmorrow',
    'end of day': 'eod',
    'end of week': 'eow',
    'end of month': 'eom',
    'end of year': 'eoy',
  }).flatMap(([word, spellings]) => spellings.split(' ').map((spelling) => [spelling, word])),
);

/** Words long enough that a near miss is a typo. */
const CORRECTABLE = (
  `tomorrow tonight yesterday ${WEEKDAY_NAMES} morning afternoon evening midnight weekend ` +
  'weekday minute january february september october november december'
).split(' ');
const OFTEN_MANGLED = new Set(['tomorrow', 'wednesday']);
const LOOKALIKES = new Set(
  'sundae sundry sunray frida mourning moaning mooring eventing minuet'.split(' '),
);

function sortedLetters(word: string): string {
  return Array.from(word).sort().join('');
}

function isTypoOf(word: string, target: string): boolean {
  if (word[0] !== target[0]) return false;
  const edits = distance(word, target);
  if (edits !== 2) return edits < 2;
  return OFTEN_MANGLED.has(target) || sortedLetters(word) === sortedLetters(target);
}

/** The usual spelling of a lower-case time word. Any other word comes back as it is. */
export function respell(word: string): string {
  const expanded = SHORTHAND.get(word);
  if (expanded) return expanded;
  const stem = word.replace(/s$/, '');
  if (stem.length < 5 || CORRECTABLE.includes(stem) || LOOKALIKES.has(stem)) return word;
  const target = CORRECTABLE.find((candidate) => isTypoOf(stem, candidate));
  return target ? target + word.slice(stem.length) : word;
}
