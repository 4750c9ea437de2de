import type { LocalDate } from '../../../common/contracts/local-time.js';
import { inflect, paragraph, sentence } from '../../language/wording/phrasing.js';
import type { Speaker } from '../../language/wording/speaker.js';
import { shorten } from '../../language/wording/titles.js';
import { daysLeft } from '../../tasks/goals.js';
import { habitWeek } from '../../tasks/habits.js';
import type { Task } from '../../tasks/task.entity.js';
import type { PlannedCheckIn } from '../planning/planned-text.js';
import type { Room } from './fit.js';
import { timeInPassing } from './task-times.js';

/** `finish my thesis, 46 days left` */
export function goalWithCountdown(goal: Task, today: LocalDate, room: Room): string {
  const title = shorten(goal.title, room.titleLength);
  const days = daysLeft(goal, today);
  if (days === null || room.omitsAsides) return title;
  if (days <= 0) return `${title}, ${days === 0 ? 'due today' : 'past its date'}`;
  return `${title}, ${inflect(`${days} [day|days] left`, days)}`;
}

export function wordGoals({ goals, date, goalNeed }: PlannedCheckIn, room: Room): string {
  // That its date has passed is said only with the offer of a new one. More often would be a reproach.
  const roomFor = (goal: Task): Room =>
    !goalNeed && (daysLeft(goal, date) ?? 0) < 0 ? { ...room, omitsAsides: true } : room;
  const named = (room.detail === 'bare' ? goals.slice(0, 1) : goals)
    // The one that is asked about comes last, next to its step.
    .toReversed()
    .map((goal) => sentence(`Goal: ${goalWithCountdown(goal, date, roomFor(goal))}`));
  return paragraph(...named);
}

export function wordStep(step: Task, room: Room, speaker: Speaker): string {
  const when = room.detail !== 'bare' && timeInPassing(step, speaker);
  return sentence(`Next step: ${shorten(step.title, room.titleLength)}${when ? ` (${when})` : ''}`);
}

/** `1 of 3` */
export function habitCount(habit: Task, today: LocalDate): string {
  const { done, target } = habitWeek(habit, today);
  return `${done} of ${target}`;
}
