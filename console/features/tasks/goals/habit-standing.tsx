import { clsx } from 'clsx';
import { Flame } from 'lucide-react';
import type { ReactNode } from 'react';
import type { HabitView } from '../../../../common/contracts/goals.js';
import { describeStreak } from './wording.js';

/** A habit's week against its target, as one bar for each day that it asks for. */
export function WeekBars({
  habit: { weeklyTarget, doneThisWeek },
}: {
  habit: HabitView;
}): ReactNode {
  if (!weeklyTarget) return null;
  return (
    <span className="inline-flex items-center gap-2">
      <span aria-hidden className="flex gap-0.5">
        {Array.from({ length: weeklyTarget }, (_bar, index) => (
          <span
            key={index}
            className={clsx(
              'h-1.5 w-3.5 rounded-full',
              index < doneThisWeek ? 'bg-accent' : 'bg-accent/20',
            )}
          />
        ))}
      </span>
      {doneThisWeek} of {weeklyTarget} this week
    </span>
  );
}

export function Streak({ habit }: { habit: HabitView }): ReactNode {
  const streak = describeStreak(habit);
  return (
    streak && (
      <span className="inline-flex items-center gap-1 font-medium text-accent">
        <Flame aria-hidden className="size-3 shrink-0" />
        {streak}
      </span>
    )
  );
}
