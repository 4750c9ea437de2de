import { DateTime } from 'luxon';
import type { LocalDate } from '../../common/contracts/local-time.js';
import type { Repeat } from '../../common/contracts/repeat.js';
import { addDays, daysBetween, weekdayOf } from '../platform/local-time.js';

/** The first day on or after `from` that a repeat falls on. */
export function occurrenceFrom({ cadence, startsOn }: Repeat, from: LocalDate): LocalDate {
  const earliest = from > startsOn ? from : startsOn;
  switch (cadence.unit) {
    case 'day':
      return addDays(startsOn, roundUp(daysBetween(startsOn, earliest), cadence.every));
    case 'week': {
      const firstMonday = addDays(startsOn, 1 - weekdayOf(startsOn));
      const weekdays = cadence.weekdays.toSorted();
      const weeksIn = Math.floor(daysBetween(firstMonday, earliest) / 7);
      for (let week = roundUp(weeksIn, cadence.every); ; week += cadence.every) {
        const days = weekdays.map((weekday) => addDays(firstMonday, week * 7 + weekday - 1));
        const found = days.find((day) => day >= earliest);
        if (found) return found;
      }
    }
    case 'month': {
      const firstMonth = monthOf(startsOn);
      const monthsIn = monthOf(earliest).diff(firstMonth, 'months').months;
      for (let months = roundUp(monthsIn, cadence.every); ; months += cadence.every) {
        const month = firstMonth.plus({ months });
        const day = Math.min(cadence.day, month.endOf('month').day);
        const found = month.set({ day }).toFormat('yyyy-MM-dd');
        if (found >= earliest) return found;
      }
    }
  }
}

export function occurrenceAfter(repeat: Repeat, date: LocalDate): LocalDate {
  return occurrenceFrom(repeat, addDays(date, 1));
}

function monthOf(date: LocalDate): DateTime {
  return DateTime.fromISO(date, { zone: 'utc' }).startOf('month');
}

function roundUp(count: number, step: number): number {
  return Math.ceil(count / step) * step;
}
