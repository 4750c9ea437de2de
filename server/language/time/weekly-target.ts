import { anywhere, part } from '../patterns/pattern.js';

const WORDS: Record<string, number> = {
  ...{ once: 1, twice: 2, thrice: 3, couple: 2, few: 3 },
  ...{ one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7 },
};
const COUNT = part`\d\d?|${Object.keys(WORDS).join('|')}`;
const WEEKLY_TARGET = anywhere`
  (?:(?:at least|about|like|say) )?(?:an? )?(${COUNT})(?: ?(?:-|to|or) ?(?:${COUNT}))?(?: of)?
  ( ?x| (?:times?|days?|nights?|mornings?|evenings?|sessions?)|(?: [a-z]+)? \w+s(?= (?:a|per|each|every) ))?
  (?:(?: (?:a|per|each|every|in a|in the|(?:out )?of (?:the|every|each))| ?\/)? ?(?:week|wk)|(?: a)? weekly| (?:out of|in) (?:every )?(?:7|seven))`;
const TARGET_FIRST = anywhere`(?:a )?weekly (?:target|goal|quota) (?:of|is|to) (${COUNT})( times?| days?)?`;
const ANY_DAY = anywhere`any ?(?:day|time)|whenever|wh(?:ich|at)ever|(?:don'?t|doesn'?t|no) (?:care|mind|matter|set|fixed)`;

const NAMES_DAYS = anywhere`(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:days?)?|mwf`;

/** "3 times a week", and the words without it. Of "3 or 4" the lower is the target. */
export function weeklyTargetIn(typed: string): { target: number; rest: string } | null {
  // "x3 a week", and "3 per week" with nothing counted.
  const words = typed.replace(/\bx(\d)\b|\b(\d)(?= (?:a|per) (?:week|wk)\b)/i, '$1$2 times');
  const stated = TARGET_FIRST.exec(words);
  const [phrase = '', count = '', unit = ''] = WEEKLY_TARGET.exec(words) ?? stated ?? [];
  // "In one week" counts weeks.
  if (!unit && !stated && !/^(?:once|twice|thrice)$/i.test(count)) return null;
  // In "3 runs a week" the thing counted is the habit.
  const thing = /^ ?(?:x|times?|days?|nights?|mornings?|evenings?|sessions?)?$/i.test(unit)
    ? ''
    : unit;
  const rest = words.replace(phrase, thing).replace(/ +/g, ' ').trim();
  return { target: WORDS[count.toLowerCase()] ?? Number(count), rest };
}

/** "Once a week" and "twice a week, Monday and Thursday" are repeats, which have days. */
export function isHabit(words: string): boolean {
  return (
    (weeklyTargetIn(words)?.target ?? 0) > (ANY_DAY.test(words) ? 0 : 1) && !NAMES_DAYS.test(words)
  );
}
