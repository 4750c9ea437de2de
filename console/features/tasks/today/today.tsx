import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Today as TodayView } from '../../../../common/contracts/today.js';
import { countOf } from '../../../../common/web/count.js';
import { QueryState } from '../../../ui/query-state.js';
import { GoalCard } from '../goals/goal-card.js';
import { NoGoal } from '../goals/no-goal.js';
import { NextCard } from './next-card.js';
import { useToday } from './queries.js';
import { DosesCard, HabitsCard, WaitingCard } from './side-cards.js';
import { Timeline } from './timeline.js';

const COLUMN = 'space-y-4';

function Goal({ goals: [goal, ...others] }: TodayView): ReactNode {
  if (!goal) return <NoGoal />;
  return (
    <div>
      <GoalCard key={goal.id} goal={goal} brief />
      {others.length > 0 && (
        <Link to="/goals" className="link mt-2 ml-4 block w-fit text-sm sm:ml-6">
          {countOf(others.length, 'more goal')}
        </Link>
      )}
    </div>
  );
}

/** `children` come last, and stay if the day fails to load. */
export function Today({ children }: { children: ReactNode }): ReactNode {
  const query = useToday();
  const today = query.data;
  return (
    <div className="grid grid-cols-1 items-start gap-4 xl:grid-cols-[minmax(0,3fr)_minmax(0,2fr)]">
      <div className={COLUMN}>
        <QueryState query={query} errorTitle="Failed to load your day">
          {(loaded) => (
            <>
              <Goal {...loaded} />
              <NextCard today={loaded} />
              <Timeline today={loaded} />
            </>
          )}
        </QueryState>
      </div>
      <div className={COLUMN}>
        {today && (
          <>
            <HabitsCard {...today} />
            <DosesCard {...today} />
            <WaitingCard {...today} />
          </>
        )}
        {children}
      </div>
    </div>
  );
}
