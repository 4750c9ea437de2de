import { describeRule, LAST_DAY, type RuleStyle } from '../../common/contracts/cadence.js';
import type { Days, LocalTime, Weekday } from '../../common/contracts/local-time.js';
import {
  cadenceSchema,
  LAST,
  tidyCadence,
  type Cadence,
  type Repeat,
} from '../../common/contracts/repeat.js';
import { formatFullDay, formatLocalTime, type UserClock } from '../../common/web/time.js';

/** A cadence in a form. It remembers the choices that are hidden, and may be half typed. */
export interface CadenceDraft {
  unit: Cadence['unit'] | 'never';
  every: string;
  afterDone: boolean;
  weekdays: Weekday[];
  monthlyBy: 'date' | 'weekday';
  /** Days of the month. */
  days: number[];
  /** Which of the month's `weekdays`. */
  nth: number[];
  /** 0 for once a day. */
  everyMinutes: number;
  lastTime: string;
  except: Days[];
  ends: 'never' | 'until' | 'times' | 'either';
  until: string;
  times: string;
}

/** What the cadence leaves open is taken from `around`, the day it would start. */
export function draftCadence(
  cadence: Cadence | null,
  around: { weekday: Weekday; day: number },
): CadenceDraft {
  const { nth, weekdays, until, times } = cadence ?? {};
  const week = Math.ceil(around.day / 7);
  const byDate = nth?.map((day) => (day === LAST ? LAST_DAY : day));
  return {
    unit: cadence?.unit ?? 'never',
    every: String(cadence?.every ?? 1),
    afterDone: cadence?.afterDone ?? false,
    weekdays: weekdays ?? [around.weekday],
    monthlyBy: nth && weekdays ? 'weekday' : 'date',
    days: (weekdays ? null : byDate) ?? [cadence?.day ?? around.day],
    nth: (weekdays && nth) ?? [week > 4 ? LAST : week],
    everyMinutes: cadence?.everyMinutes ?? 0,
    lastTime: cadence?.lastTime ?? '17:00',
    except: cadence?.except ?? [],
    ends: until ? (times ? 'either' : 'until') : times ? 'times' : 'never',
    until: until ?? '',
    times: String(times ?? 10),
  };
}

export function hasEnd({ ends }: CadenceDraft, end: 'until' | 'times'): boolean {
  return ends === end || ends === 'either';
}

function asTyped(draft: CadenceDraft, unit: Cadence['unit']): Cadence {
  const { afterDone, days, except } = draft;
  const weekdays = draft.weekdays.toSorted();
  const byDate = days.length === 1 ? { day: days[0] } : { nth: days };
  const monthly = draft.monthlyBy === 'weekday' ? { nth: draft.nth, weekdays } : byDate;
  return {
    unit,
    every: Number(draft.every),
    ...(afterDone ? { afterDone } : { day: {}, week: { weekdays }, month: monthly }[unit]),
    ...(!afterDone &&
      draft.everyMinutes > 0 && { everyMinutes: draft.everyMinutes, lastTime: draft.lastTime }),
    except,
    ...(hasEnd(draft, 'until') && { until: draft.until }),
    ...(hasEnd(draft, 'times') && { times: Number(draft.times) }),
  };
}

/** `time` is the repeat's time of day, once the form is ready to be told that it lacks one. */
export function cadenceProblem(draft: CadenceDraft, time?: LocalTime): string | null {
  if (draft.unit === 'never') return null;
  const cadence = asTyped(draft, draft.unit);
  if (cadence.until === '') return 'Choose the last day';
  if (cadence.everyMinutes && (time === '' || !cadence.lastTime))
    return 'Choose a first and a last time';
  return cadenceSchema.safeParse(cadence).error?.issues[0]?.message ?? null;
}

export function cadenceOf(draft: CadenceDraft): Cadence | null {
  return draft.unit === 'never' ? null : tidyCadence(asTyped(draft, draft.unit));
}

/** `Every weekday at 8:00 AM, until Fri, Jan 29` */
export function repeatLabel(repeat: Repeat, clock: UserClock): string {
  const style: RuleStyle = { day: (date) => formatFullDay(date, clock), time: formatLocalTime };
  return describeRule(repeat, style);
}
