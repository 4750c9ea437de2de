import type { DateTime } from 'luxon';
import type { TaskView } from '../../common/contracts/tasks.js';
import type { Person } from './cast.js';

/** All that one person saw and did. Times are in their own zone. */
export interface Life {
  person: Person;
  from: DateTime;
  until: DateTime;
  said: { at: DateTime; body: string; reply: string }[];
  received: Text[];
  errands: Errand[];
  confirmations: Confirmation[];
  pauses: Span[];
  optOuts: Span[];
  forecasts: { at: DateTime; items: { at: string; kind: string; reason: string }[] }[];
  /** The API's list at the end. */
  stored: TaskView[];
}

export interface Text {
  at: DateTime;
  kind: string;
  body: string;
}

export interface Errand {
  title: string;
  addedAt: DateTime;
  doneAt?: DateTime;
  isAppointment?: boolean;
}

interface Confirmation {
  title: string;
  madeAt: DateTime;
  reply: string;
  /** The time or the day that the person's words called for. */
  wanted: DateTime | string;
  promised: DateTime | null;
  /** When they finished or moved the task. */
  withdrawnAt?: DateTime;
}

/** Whatever is due at the instant a person texts has already gone, so a span includes only its end. */
export interface Span {
  from: DateTime;
  until: DateTime;
}

export const isDuring = (spans: Span[], at: DateTime) =>
  spans.some(({ from, until }) => at > from && at <= until);

export const minutesBetween = (from: DateTime, to: DateTime) => (+to - +from) / 60_000;

export const stamp = (at: DateTime) => at.toFormat('ccc LLL dd HH:mm');

export function atTime(day: DateTime, time: string) {
  const [hour, minute] = time.split(':').map(Number);
  return day.set({ hour, minute, second: 0, millisecond: 0 });
}

export function daysOf({ from, until }: Life) {
  const days: DateTime[] = [];
  for (let day = from.startOf('day'); day < until; day = day.plus({ days: 1 })) days.push(day);
  return days;
}

export function faultsAcross(lives: Life[], faultsIn: (life: Life) => string[]) {
  return lives.flatMap((life) =>
    faultsIn(life).map((fault) => `${life.person.signUp.name}: ${fault}`),
  );
}

export function transcriptOf({
  person,
  said,
  received,
}: Pick<Life, 'said' | 'received'> & { person: { signUp: object } }) {
  const theirs = said.map(({ at, body }) => ({ at, kind: 'user', body }));
  const turn = ({ kind }: Text) => ['user', 'reply'].indexOf(kind);
  const lines = [...received, ...theirs]
    .sort((first, second) => +first.at - +second.at || turn(first) - turn(second))
    .map(({ at, kind, body }) => `${stamp(at)} ${kind.padEnd(8)} ${body.replaceAll('\n', ' / ')}`);
  return [`== ${Object.values(person.signUp).join(', ')}`, ...lines, ''].join('\n');
}
