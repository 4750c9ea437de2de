import type { LocalDate, LocalTime } from '../../../common/contracts/local-time.js';
import type { Slot } from '../../../common/contracts/preferences.js';
import {
  addDays,
  dateIn,
  daysBetween,
  elapsed,
  instantAt,
  isWithin,
  MINUTE,
  timeOf,
  wallClock,
  weekdayOf,
} from '../../platform/local-time.js';
import {
  checkInTimes,
  minutesApart,
  nearestSlot,
  quietHours,
  slotsAtLevel,
} from '../../profiles/daily-schedule.js';
import type { Answering, Profile } from '../../profiles/profile.entity.js';
import { ownReadiness, sparePlaces, spendPlace } from './attention.js';
import type { Plan } from './plan.js';

/** Learns when a user answers, in order to offer once to move a check-in that they never do. */

const DAYS_WATCHED = 14;
const LEAST_DAYS_AT_AN_HOUR = 5;
const ANSWER_WINDOW = 60 * MINUTE;
const LEAST_MINUTES_APART = 60;
const NOTHING_YET: Answering = {
  lastCheckIn: null,
  unansweredSince: {},
  hours: {},
  wasOffered: false,
};

export function noteCheckIn(plan: Plan, slot: Slot): void {
  const answering = plan.profile.answering ?? NOTHING_YET;
  if (answering.wasOffered) return;
  const unansweredSince = { [slot]: plan.today, ...answering.unansweredSince };
  const lastCheckIn = { slot, at: plan.now.toISOString() };
  plan.changeProfile({ answering: { ...answering, lastCheckIn, unansweredSince } });
}

/** Each sign of the user wakes the planner, so none is missed. */
export function noteAnswer(plan: Plan): void {
  const { answering, lastActiveAt, timezone } = plan.profile;
  if (!answering?.lastCheckIn || answering.wasOffered) return;
  const { lastCheckIn, unansweredSince } = answering;
  const wait = elapsed(new Date(lastCheckIn.at), lastActiveAt);
  if (wait < 0) return;
  if (wait <= ANSWER_WINDOW) {
    if (!unansweredSince[lastCheckIn.slot]) return;
    const others = Object.entries(unansweredSince).filter(([slot]) => slot !== lastCheckIn.slot);
    plan.changeProfile({
      answering: { ...answering, unansweredSince: Object.fromEntries(others) },
    });
    return;
  }
  const { date, time } = wallClock(lastActiveAt, timezone);
  const hour = Number(time.slice(0, 2));
  const known = answering.hours[date] ?? [];
  if (known.includes(hour)) return;
  const recent = Object.entries(answering.hours).filter(
    ([day]) => daysBetween(day, date) < DAYS_WATCHED,
  );
  const hours = { ...Object.fromEntries(recent), [date]: [...known, hour] };
  plan.changeProfile({ answering: { ...answering, hours } });
}

/** The offer goes at the hour that it proposes, since that is when they read. */
export function planBetterTime(plan: Plan): void {
  const { profile, today, now } = plan;
  const { answering } = profile;
  if (!answering || answering.wasOffered) return;
  for (const date of [today, addDays(today, 1)]) {
    const move = betterTimeOn(date, answering, profile);
    if (!move) continue;
    const dueAt = instantAt(date, move.to, profile.timezone);
    plan.wakeAt(dueAt);
    if (dueAt > now || sparePlaces(plan) <= 0) continue;
    if (ownReadiness(plan, 'nudge', dueAt).is !== 'ready') continue;
    plan.texts.push({
      text: { kind: 'better_time', ...move },
      envelope: { kind: 'notice', purpose: 'nudge', dueAt, onceKey: 'better_time' },
    });
    spendPlace(plan);
    plan.changeProfile({ answering: { ...NOTHING_YET, wasOffered: true } });
    return;
  }
}

function betterTimeOn(
  date: LocalDate,
  { unansweredSince, hours }: Answering,
  profile: Profile,
): { slot: Slot; from: LocalTime; to: LocalTime } | null {
  const slots = slotsAtLevel(profile);
  const ignored = slots.filter(
    (slot) => daysBetween(unansweredSince[slot] ?? date, date) >= DAYS_WATCHED,
  );
  if (ignored.length === 0 || profile.daysOff.includes(weekdayOf(date))) return null;
  if (daysBetween(dateIn(profile.lastActiveAt, profile.timezone), date) > 1) return null;

  const times = checkInTimes(profile);
  const seen = Object.values(hours)
    .flat()
    .map((hour) => timeOf(hour * 60));
  const daysAt = (time: LocalTime): number => seen.filter((each) => each === time).length;
  const [to] = [...new Set(seen)]
    .filter((time) => daysAt(time) >= LEAST_DAYS_AT_AN_HOUR && !isWithin(time, quietHours(profile)))
    .filter((time) => slots.every((slot) => minutesApart(times[slot], time) >= LEAST_MINUTES_APART))
    .sort((first, second) => daysAt(second) - daysAt(first) || first.localeCompare(second));
  if (!to) return null;
  const slot = nearestSlot(times, to, ignored);
  return { slot, from: times[slot], to };
}
