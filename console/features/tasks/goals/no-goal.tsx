import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '../../../../common/web/button.js';
import { GoalDialog } from './goal-dialogs.js';

export function NoGoal(): ReactNode {
  const [isAdding, setAdding] = useState(false);
  return (
    <section aria-label="Goal" className="card border-accent/20 bg-accent-soft p-4 sm:p-6">
      <p className="eyebrow text-accent">Goal</p>
      <h2 className="mt-3 text-xl font-semibold tracking-tight">What do you want to finish?</h2>
      <p className="mt-1 text-sm text-muted">
        Give it a date, and check-ins keep its next step in sight.
      </p>
      <Button icon={Plus} size="sm" className="mt-4" onClick={() => setAdding(true)}>
        Set a goal
      </Button>
      {isAdding && <GoalDialog onClose={() => setAdding(false)} />}
    </section>
  );
}
