import type { ReactNode } from 'react';
import { ProgressChart } from '../features/progress/progress-chart.js';
import { AddButtons, GoalsAndHabits } from '../features/tasks/goals/goals-and-habits.js';
import { PageHeader } from '../ui/page-header.js';

export function Component(): ReactNode {
  return (
    <>
      <PageHeader
        title="Goals and habits"
        description="What you are working toward, and how it is going."
        actions={<AddButtons />}
      />
      <div className="space-y-4">
        <GoalsAndHabits />
        <ProgressChart />
      </div>
    </>
  );
}
