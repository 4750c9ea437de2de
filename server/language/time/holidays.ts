import type { LocalDate } from '../../../common/contracts/local-time.js';
import { addDays } from '../../platform/local-time.js';
import { dateOf, MONDAY, nearestYearly, nthWeekday, SUNDAY, THURSDAY, yearOf } from './calendar.js';
import { follows, isJoined, rule, type Rule } from './rule.js';
import { endsPhrase, stepOf, WHICH, YEAR } from './vocabulary.js';

type DateIn = (year: number, country: string) => LocalDate | null;

function fixed(month: number, day: number): DateIn {
  return (year) => dateOf(year, month, day);
}

function floating(month: number, weekday: number, nth: number, daysAfter = 0): DateIn {
  return (year) => addDays(nthWeekday(dateOf(year, month, 1), weekday, nth), daysAfter);
}

/** Western Easter, by Oudin's arithmetic for the Gregorian calendar. */
function easter(daysAfter: number): DateIn {
  return (year) => {
    const golden = year % 19;
    const century = Math.floor(year / 100);
    const skippedLeaps = century - Math.floor(century / 4);
    const epact = (skippedLeaps - Math.floor((8 * century + 13) / 25) + 19 * golden + 15) % 30;
    const fullMoon = epact - (epact === 29 || (epact === 28 && golden > 10) ? 1 : 0);
    const weekday = (year + Math.floor(year / 4) + fullMoon + 2 - skippedLeaps) % 7;
    return addDays(dateOf(year, 3, 28), fullMoon - weekday + daysAfter);
  };
}

const LUNAR_MONTH = 29;

function islamic(month: number, day: number): DateIn {
  const format = new Intl.DateTimeFormat('en-US-u-ca-islamic-umalqura', {
    month: 'numeric',
    day: 'numeric',
    timeZone: 'UTC',
  });
  return (year) => {
    // Lunar months run 29 or 30 days, so only one date in each needs to be looked up.
    for (
      let date = dateOf(year, 1, 1 - LUNAR_MONTH);
      yearOf(date) <= year;
      date = addDays(date, LUNAR_MONTH)
    ) {
      const [itsMonth, itsDay = 0] = format.format(new Date(date)).split('/').map(Number);
      const holiday = addDays(date, day - itsDay);
      if (itsMonth === month && yearOf(holiday) === year) return holiday;
    }
    return null;
  };
}

function byCountry(usual: DateIn, exceptions: Record<string, DateIn>): DateIn {
  return (year, country) => (exceptions[country] ?? usual)(year, country);
}

const S = "(?:'?s'?)?";
const SAINT = String.raw`(?:saint|st\.?) `;

const HOLIDAYS: [name: string, DateIn][] = [
  [`new year${S} eve|nye`, fixed(12, 31)],
  [`(?<!happy |lunar |chinese )new year${S}(?: day)?`, fixed(1, 1)],
  [String.raw`(?:mlk|martin luther king)(?: jr\.?)? day`, floating(1, MONDAY, 3)],
  ['groundhog day', fixed(2, 2)],
  [`(?:${SAINT})?valentine(?:${S} day|'?s)`, fixed(2, 14)],
  [`president${S} day|washington${S} birthday`, floating(2, MONDAY, 3)],
  [`(?:international )?women${S} day`, fixed(3, 8)],
  [`${SAINT}(?:patrick|paddy|patty)${S}(?: day)?`, fixed(3, 17)],
  ['mardi gras|shrove tuesday|pancake day', easter(-47)],
  ['ash wednesday', easter(-46)],
  ['palm sunday', easter(-7)],
  ['(?:maundy|holy) thursday', easter(-3)],
  ['good friday', easter(-2)],
  ['easter monday', easter(1)],
  ['easter(?: sunday| day)?', easter(0)],
  [`april fool${S}(?: day)?`, fixed(4, 1)],
  ['pentecost', easter(49)],
  ['tax day', fixed(4, 15)],
  ['earth day', fixed(4, 22)],
  [`may day|(?:international )?worker${S} day`, fixed(5, 1)],
  ['cinco de mayo', fixed(5, 5)],
  [`mother${S} day`, byCountry(floating(5, SUNDAY, 2), { GB: easter(-21), IE: easter(-21) })],
  ['memorial day', floating(5, MONDAY, -1)],
  [
    `father${S} day`,
    byCountry(floating(6, SUNDAY, 3), { AU: floating(9, SUNDAY, 1), NZ: floating(9, SUNDAY, 1) }),
  ],
  ['flag day', fixed(6, 14)],
  ['juneteenth', fixed(6, 19)],
  ['canada day', fixed(7, 1)],
  ['independence day', fixed(7, 4)],
  ['bastille day', fixed(7, 14)],
  ['labou?r day', floating(9, MONDAY, 1)],
  [`(?:columbus|indigenous people${S}) day`, floating(10, MONDAY, 2)],
  ['halloween', fixed(10, 31)],
  [`all saint${S} day`, fixed(11, 1)],
  [`all soul${S} day`, fixed(11, 2)],
  ['guy fawkes (?:day|night)|bonfire night', fixed(11, 5)],
  [`(?:veteran${S}|remembrance) day`, fixed(11, 11)],
  ['thanksgiving(?: day)?', byCountry(floating(11, THURSDAY, 4), { CA: floating(10, MONDAY, 2) })],
  ['black friday', floating(11, THURSDAY, 4, 1)],
  ['cyber monday', floating(11, THURSDAY, 4, 4)],
  ['christmas eve', fixed(12, 24)],
  ['christmas(?: day)?', fixed(12, 25)],
  ['boxing day', fixed(12, 26)],
  ['eid[ -][aeu]l[ -]fitr', islamic(10, 1)],
  ['eid[ -][aeu]l[ -]adha', islamic(12, 10)],
];

export const HOLIDAY = `(?:${HOLIDAYS.map(([name]) => name).join('|')})`;

const IN_YEAR = `(?:,? (?:of |in )?(?:(?<year>${YEAR})|(?<whichYear>this|next|last) year))?`;

export const HOLIDAY_RULES: Rule[] = HOLIDAYS.map(([name, dateIn]) =>
  rule(`(?:${WHICH} |the )?(?:${name})${IN_YEAR}`, ({ which, year, whichYear }, context) => {
    const { today, country, before, after } = context;
    // "Christmas cards" and "merry Christmas" name no day.
    const isDay = follows(context, 'on') || isJoined(context) || endsPhrase(after);
    if (!isDay || /\b(?:happy|merry|about) $/.test(before)) return null;
    const date =
      (year ?? whichYear)
        ? dateIn(Number(year ?? yearOf(today) + stepOf(whichYear)), country)
        : nearestYearly((each) => dateIn(each, country), today, stepOf(which));
    return date ? { date } : null;
  }),
);
