import type { ProfileDetail } from '../../common/contracts/admin-profiles.js';
import type { GoalView, HabitView } from '../../common/contracts/goals.js';
import { countOf } from '../../common/web/count.js';
import { formatInstant, formatShortDay } from '../../common/web/time.js';
import { humanise } from '../shared/format.js';
import type { FactsPanel } from '../shared/parts.js';

const DOSES_SHOWN = 3;

function describeGoal({ dueOn, steps, stepsDone, log: [last] }: GoalView): string {
  return [
    dueOn ? `Due ${formatShortDay(dueOn)}.` : 'No date.',
    `${stepsDone} of ${countOf(stepsDone + steps.length, 'step')} done.`,
    steps[0] && `Next: ${steps[0].title}.`,
    last && `Last progress ${formatShortDay(last.day)}: ${last.text}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function describeHabit({ weeklyTarget, doneThisWeek, streak }: HabitView): string {
  return weeklyTarget
    ? `${doneThisWeek} of ${weeklyTarget} this week. Streak: ${countOf(streak, 'week')}.`
    : `Repeats. Streak: ${streak}.`;
}

function describeDose({ log }: HabitView, zone: string): string {
  const lines = log.slice(0, DOSES_SHOWN).map(({ outcome, day, at }) => {
    const what = outcome === 'done' ? 'Taken' : humanise(outcome);
    return `${what} ${at ? formatInstant(at, zone) : formatShortDay(day)}.`;
  });
  return lines.join(' ') || 'Nothing logged yet.';
}

export function progressPanels({
  goals,
  habits,
  doses,
  lists,
  timezone,
}: ProfileDetail): FactsPanel[] {
  return [
    {
      title: 'Goals',
      rows: goals.map((goal) => [goal.title, describeGoal(goal)]),
      empty: 'No open goal.',
    },
    {
      title: 'Habits',
      rows: habits.map((habit) => [habit.title, describeHabit(habit)]),
      empty: 'No habits.',
    },
    {
      title: 'Doses',
      rows: doses.map((dose) => [dose.title, describeDose(dose, timezone)]),
      empty: 'No doses.',
    },
    {
      title: 'Lists',
      rows: lists.map(({ name, items }) => [name, items.map(({ text }) => text).join(', ')]),
      empty: 'No lists.',
    },
  ];
}
