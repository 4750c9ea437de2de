import { CalendarCheck, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '../../../../common/web/button.js';
import { EmptyState } from '../../../ui/empty-state.js';
import { QueryState } from '../../../ui/query-state.js';
import { GoalCard } from './goal-card.js';
import { GoalDialog } from './goal-dialogs.js';
import { HabitDialog } from './habit-dialog.js';
import { NoGoal } from './no-goal.js';
import { useGoals } from './queries.js';
import { RecordCard } from './record-card.js';

export function AddButtons(): ReactNode {
  const [adding, setAdding] = useState<'goal' | 'habit' | null>(null);
  const close = (): void => setAdding(null);
  return (
    <>
      <Button icon={Plus} variant="outline" onClick={() => setAdding('habit')}>
        New habit
      </Button>
      <Button icon={Plus} onClick={() => setAdding('goal')}>
        New goal
      </Button>
      {adding === 'goal' && <GoalDialog onClose={close} />}
      {adding === 'habit' && <HabitDialog onClose={close} />}
    </>
  );
}

export function GoalsAndHabits(): ReactNode {
  return (
    <QueryState query={useGoals()} errorTitle="Failed to load goals and habits">
      {({ goals, habits, doses, recordDay }) => (
        <>
          <div className="grid grid-cols-[repeat(auto-fit,minmax(min(24rem,100%),1fr))] gap-4">
            {goals.length === 0 && <NoGoal />}
            {goals.map((goal) => (
              <GoalCard key={goal.id} goal={goal} />
            ))}
          </div>
          <RecordCard
            title="Habits"
            description="Pick one, then press a day to tick or untick it."
            habits={habits}
            today={recordDay}
          >
            <EmptyState
              icon={CalendarCheck}
              title="No habits yet"
              description="A habit has a weekly target and no fixed days, such as the gym 3 times a week. Daily repeats show here too."
            />
          </RecordCard>
          <RecordCard
            title="Doses"
            description="What you logged, and when."
            habits={doses}
            today={recordDay}
          />
        </>
      )}
    </QueryState>
  );
}
