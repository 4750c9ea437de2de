import { DateTime } from 'luxon';
import type { ProfileView } from '../../../common/contracts/profile.js';
import type { TaskView } from '../../../common/contracts/tasks.js';
import { isDeepStrictEqual } from 'node:util';

export const ZONE = 'America/Los_Angeles';
/** Monday 11 January 2027, 10:00 in that zone. No check-in falls between these two. */
export const START = '2027-01-11T18:00:00Z';
/** 10:40, when a reminder set for 10:05 has come and been followed up. */
export const LATER = '2027-01-11T18:40:00Z';

export interface WantedTask {
  title: RegExp;
  /** The default is open. */
  status?: TaskView['status'];
  /** How its reminder or its own time must begin, written like `Jan 14 15:00`. */
  at?: string | RegExp;
  /** The default is none. */
  repeat?: NonNullable<TaskView['repeat']>['cadence'];
}

/** One new user's texts, and what must be stored afterwards. Replies are never judged. */
export interface Scenario {
  name: string;
  texts: string[];
  /** Sent at `LATER`. */
  later?: string[];
  /** Every task, so that one too many fails too. */
  tasks: WantedTask[];
  profile?: Partial<ProfileView>;
  /** Every remembered fact. Left out, facts are not judged. */
  facts?: RegExp[];
  note?: RegExp;
}

export interface Stored {
  tasks: TaskView[];
  profile: ProfileView;
  facts: string[];
  notes: string[];
}

function timesOf({ remindAt, dueAt, dueOn }: TaskView): string[] {
  const local = (iso: string | null, format: string): string[] =>
    iso ? [DateTime.fromISO(iso, { zone: ZONE, locale: 'en-US' }).toFormat(format)] : [];
  const moment = 'LLL dd HH:mm';
  return [...local(remindAt, moment), ...local(dueAt, moment), ...local(dueOn, 'LLL dd')];
}

function fits(task: TaskView, { title, status = 'open', at, repeat }: WantedTask): boolean {
  const isAt = (time: string): boolean =>
    typeof at === 'string' ? time.startsWith(at) : Boolean(at?.test(time));
  return (
    title.test(task.title.toLowerCase()) &&
    task.status === status &&
    (at === undefined || timesOf(task).some(isAt)) &&
    (status !== 'open' || isDeepStrictEqual(task.repeat?.cadence, repeat))
  );
}

/** Pairs each wanted item with one stored item, and names what is left on either side. */
function unpaired<Item, Wanted>(
  items: readonly Item[],
  wanted: readonly Wanted[],
  isPair: (item: Item, want: Wanted) => boolean,
): { missing: Wanted[]; extra: Item[] } {
  const extra = [...items];
  const missing = wanted.filter((want) => {
    const index = extra.findIndex((item) => isPair(item, want));
    if (index >= 0) extra.splice(index, 1);
    return index < 0;
  });
  return { missing, extra };
}

/** How what was stored departs from the scenario. None is a pass. */
export function faultsIn(stored: Stored, scenario: Scenario): string[] {
  const { profile = {}, facts, note } = scenario;
  const tasks = unpaired(stored.tasks, scenario.tasks, fits);
  const known = facts && unpaired(stored.facts, facts, (fact, want) => want.test(fact));
  const settings = Object.entries(profile).filter(
    ([name, value]) => !isDeepStrictEqual(stored.profile[name as keyof ProfileView], value),
  );
  return [
    ...tasks.missing.map(({ title, status = 'open', at = '' }) =>
      `no ${status} task ${String(title)} ${String(at)}`.trim(),
    ),
    ...tasks.extra.map((task) =>
      `unwanted ${task.status} task "${task.title}" ${timesOf(task).join(', ')}`.trim(),
    ),
    ...(known?.missing ?? []).map((fact) => `no fact ${String(fact)}`),
    ...(known?.extra ?? []).map((fact) => `unwanted fact "${fact}"`),
    ...settings.map(([name, value]) => `${name} is not ${JSON.stringify(value)}`),
    ...(note && !stored.notes.some((body) => note.test(body)) ? [`no note ${String(note)}`] : []),
  ];
}
