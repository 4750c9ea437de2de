import { REPLY_WITHIN_HOURS, type DayFigures } from '../../common/contracts/admin-overview.js';
import { formatCount } from '../../common/web/count.js';
import { formatDollars, formatSeconds, formatShare } from '../shared/format.js';

export interface Measure {
  title: string;
  note: string;
  /** Over any run of days, one day included. Null when there was nothing to measure. */
  over: (days: DayFigures[]) => number | null;
  format: (value: number) => string;
  isUnwelcome?: boolean;
  /** The page that lists what it counts. */
  listedAt?: string;
}

type Count = (day: DayFigures) => number;

function sum(count: Count): (days: DayFigures[]) => number {
  return (days) => days.reduce((total, day) => total + count(day), 0);
}

function ratio(part: Count, whole: Count): Measure['over'] {
  return (days) => (sum(whole)(days) > 0 ? sum(part)(days) / sum(whole)(days) : null);
}

export function failuresByCode(days: DayFigures[]): Record<string, number> {
  const totals: Record<string, number> = {};
  for (const [code, count] of days.flatMap(({ failures }) => Object.entries(failures))) {
    totals[code] = (totals[code] ?? 0) + count;
  }
  return totals;
}

export const MEASURES: Measure[] = [
  {
    title: 'Active users',
    note: 'Most who wrote in a day',
    over: (days) => Math.max(...days.map((day) => day.activeUsers)),
    format: formatCount,
  },
  {
    title: 'Reply rate',
    note: `Prompts answered in ${REPLY_WITHIN_HOURS} hours`,
    over: ratio(
      (day) => day.promptsAnswered,
      (day) => day.prompts,
    ),
    format: formatShare,
  },
  {
    title: 'Tasks finished',
    note: 'Repeats included',
    over: sum((day) => day.tasksFinished),
    format: formatCount,
  },
  {
    title: 'Cost per user',
    note: 'Texts and the model, for a day',
    over: ratio(
      (day) => day.dollars,
      (day) => day.usersServed,
    ),
    format: formatDollars,
  },
  {
    title: 'Misread texts',
    note: 'Ended in a question or an undo',
    over: ratio(
      (day) => day.turnsMisread,
      (day) => day.turns,
    ),
    format: formatShare,
    isUnwelcome: true,
    listedAt: '/misread',
  },
  {
    title: 'Delivery failures',
    note: 'Refused by Twilio or a carrier',
    over: sum((day) => Object.values(day.failures).reduce((total, count) => total + count, 0)),
    format: formatCount,
    isUnwelcome: true,
  },
  {
    title: 'Opt-outs',
    note: 'By text, carrier or Settings',
    over: sum((day) => day.optOuts),
    format: formatCount,
    isUnwelcome: true,
  },
  {
    title: 'Crisis referrals',
    note: 'Given a crisis line',
    over: sum((day) => day.crisisReferrals),
    format: formatCount,
    isUnwelcome: true,
  },
  {
    title: 'Queue delay',
    note: 'Longest wait of any job',
    over: (days) => Math.max(...days.map((day) => day.queueDelaySeconds)),
    format: formatSeconds,
    isUnwelcome: true,
  },
];

export function valueOf({ over, format }: Measure, days: DayFigures[]): string {
  const value = over(days);
  return value === null ? '–' : format(value);
}
