import { ArrowRight, ListChecks } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { TaskView } from '../../../common/contracts/tasks.js';
import { formatCount } from '../../../common/web/count.js';
import { useProfile } from '../../shared/profile.js';
import { ButtonLink } from '../../ui/button-link.js';
import { Card } from '../../ui/card.js';
import { EmptyState } from '../../ui/empty-state.js';
import { QueryState } from '../../ui/query-state.js';
import { EditTaskDialog } from './edit-task-dialog.js';
import { groupTasks } from './groups.js';
import { useTasks } from './queries.js';
import { QuickAdd } from './quick-add.js';
import { OpenTaskRow } from './task-row.js';

const HANDFUL = 5;

function MostPressing({ tasks }: { tasks: TaskView[] }): ReactNode {
  const [editing, setEditing] = useState<TaskView | null>(null);
  const rows = groupTasks(tasks, useProfile())
    .flatMap((group) => group.tasks.map((task) => ({ task, isOverdue: group.name === 'Overdue' })))
    .slice(0, HANDFUL);

  if (rows.length === 0) {
    return (
      <EmptyState
        icon={ListChecks}
        title="Nothing on your list"
        description="Add a task here, or text one in whenever it crosses your mind."
      />
    );
  }
  return (
    <>
      <ul className="mt-2 divide-y divide-line">
        {rows.map((row) => (
          <OpenTaskRow key={row.task.id} {...row} onEdit={setEditing} />
        ))}
      </ul>
      <ButtonLink to="/tasks" variant="link" className="-mb-2 -ml-4">
        {tasks.length > HANDFUL ? `See all ${formatCount(tasks.length)} tasks` : 'See all tasks'}
        <ArrowRight aria-hidden />
      </ButtonLink>
      {editing && <EditTaskDialog task={editing} onClose={() => setEditing(null)} />}
    </>
  );
}

export function TodayTasks({ className }: { className?: string }): ReactNode {
  const tasks = useTasks('open');
  return (
    <Card title="Open tasks" className={className}>
      <QuickAdd />
      <QueryState query={tasks} errorTitle="Failed to load tasks">
        {({ items }) => <MostPressing tasks={items} />}
      </QueryState>
    </Card>
  );
}
