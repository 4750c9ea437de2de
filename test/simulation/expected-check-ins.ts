import type { DateTime } from 'luxon';
import { atTime, daysOf, isDuring, minutesBetween, type Life } from './life.js';

/** When check-ins should come, worked out from the published table and none of the server's code. */

export const DAY_SHAPES = {
  morning: { times: ['08:30', '13:00', '18:00'], main: 0, awake: [8, 21] },
  afternoon: { times: ['09:30', '14:00', '19:00'], main: 1, awake: [8, 21] },
  evening: { times: ['09:30', '13:30', '18:30'], main: 2, awake: [8, 21] },
  night: { times: ['10:00', '15:00', '20:30'], main: 2, awake: [9, 22] },
};

interface ExpectedCheckIn {
  at: DateTime;
  slot: number;
  isFarewell: boolean;
}

/** The first moment from `due` at which the person has not texted for 10 minutes. */
function afterConversation({ said }: Life, due: DateTime) {
  return said.reduce(
    (free, { at }) =>
      at < free && minutesBetween(at, free) < 10 ? at.plus({ minutes: 10 }) : free,
    due,
  );
}

/** The same, and 20 minutes clear of our last text and of any reminder. */
export function whenFree(life: Life, due: DateTime): DateTime {
  const free = afterConversation(life, due);
  const near = life.received.find(({ at, kind }) => {
    const ago = minutesBetween(at, free);
    if (kind === 'reminder') return Math.abs(ago) < 20;
    return kind !== 'reply' && ago < 20 && (kind === 'welcome' ? ago >= 0 : ago > 0);
  });
  return near ? whenFree(life, near.at.plus({ minutes: 20 })) : free;
}

/** The offset of 0 to 10 minutes that explains the most check-ins. */
function offsetOf({ person, received }: Life) {
  const { times } = DAY_SHAPES[person.signUp.timePreference];
  const lags = received
    .filter(({ kind }) => kind === 'checkin')
    .flatMap(({ at }) => times.map((time) => minutesBetween(atTime(at, time), at)));
  const votes = Array.from(
    { length: 11 },
    (_, offset) => lags.filter((lag) => lag === offset).length,
  );
  return votes.indexOf(Math.max(...votes));
}

export function expectedCheckIns(life: Life): ExpectedCheckIn[] {
  const { times, main } = DAY_SHAPES[life.person.signUp.timePreference];
  const offset = offsetOf(life);
  const signsOfLife = [
    life.from,
    ...life.said.map(({ at }) => at),
    ...life.pauses.map(({ until }) => until),
  ].sort((first, second) => +first - +second);
  const expected: ExpectedCheckIn[] = [];
  let lastDay = life.from;

  for (const day of daysOf(life)) {
    for (const [slot, time] of times.entries()) {
      const due = atTime(day, time).plus({ minutes: offset });
      const since = signsOfLife.findLast((at) => at < due);
      if (!since) continue;
      const isSilentFor = (days: number) => due >= since.plus({ days });
      if (isSilentFor(28) || (isSilentFor(3) && slot !== main)) continue;
      if (isSilentFor(7) && day < lastDay.plus({ days: 7 })) continue;
      lastDay = day;

      const at = whenFree(life, due);
      if (at > life.until || isDuring([...life.pauses, ...life.optOuts], at)) continue;
      expected.push({ at, slot, isFarewell: isSilentFor(28 - 7) });
    }
  }
  return expected;
}
