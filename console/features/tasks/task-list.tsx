import { clsx } from 'clsx';
import { ListChecks, SearchX } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import type { TaskStatus, TaskView } from '../../../common/contracts/tasks.js';
import { formatCount } from '../../../common/web/count.js';
import { useProfile } from '../../shared/profile.js';
import { Badge } from '../../ui/badge.js';
import { EmptyState } from '../../ui/empty-state.js';
import { QueryState } from '../../ui/query-state.js';
import { ShowMore } from '../../ui/show-more.js';
import { groupTasks, type TaskGroup } from './groups.js';
import { PAGE_SIZE, useTasks } from './queries.js';
import { ClosedTaskRow, GoalOrHabitRow, OpenTaskRow } from './task-row.js';

const SURFACE = 'card px-4 sm:px-6';

const WHEN_EMPTY: Record<TaskStatus, { title: string; description: string }> = {
  open: {
    title: 'Nothing on your list',
    description: 'Add a task above, text one in, or import a list you already keep.',
  },
  done: { title: 'Nothing finished yet', description: 'Tasks that you tick off are kept here.' },
  dropped: {
    title: 'Nothing dropped',
    description: 'It is fine to let a task go. It waits here in case you change your mind.',
  },
};

function Group({
  name,
  tasks,
  goalTitles,
}: TaskGroup & { goalTitles: Map<string | null, string> }): ReactNode {
  const id = useId();
  const [shown, setShown] = useState(PAGE_SIZE);
  const isOverdue = name === 'Overdue';
  return (
    <section aria-labelledby={id} className={clsx(SURFACE, 'pt-4 pb-1.5')}>
      <div className="mb-1 flex items-center gap-2">
        <h2 id={id} className="text-sm font-semibold">
          {name}
        </h2>
        <Badge tone={isOverdue ? 'warning' : 'neutral'}>{formatCount(tasks.length)}</Badge>
      </div>
      <ul className="divide-y divide-line">
        {tasks
          .slice(0, shown)
          .map((task) =>
            task.kind === 'goal' || task.kind === 'habit' ? (
              <GoalOrHabitRow key={task.id} task={task} />
            ) : (
              <OpenTaskRow
                key={task.id}
                task={task}
                isOverdue={isOverdue}
                goalTitle={goalTitles.get(task.goalId)}
              />
            ),
          )}
      </ul>
      <ShowMore shown={shown} total={tasks.length} onMore={() => setShown(shown + PAGE_SIZE)} />
    </section>
  );
}

export function TaskList({ status, search }: { status: TaskStatus; search: string }): ReactNode {
  const profile = useProfile();
  const tasks = useTasks(status, search);

  function list({ items, total }: { items: TaskView[]; total: number }): ReactNode {
    if (items.length === 0) {
      return (
        <div className={SURFACE}>
          {search ? (
            <EmptyState icon={SearchX} title={`No ${status} task matches “${search}”`} />
          ) : (
            <EmptyState icon={ListChecks} {...WHEN_EMPTY[status]} />
          )}
        </div>
      );
    }
    if (status === 'open') {
      const goals = items.filter(({ kind }) => kind === 'goal');
      const goalTitles = new Map(goals.map(({ id, title }) => [id, title]));
      return groupTasks(items, profile).map((group) => (
        <Group key={group.name} {...group} goalTitles={goalTitles} />
      ));
    }
    return (
      <div className={clsx(SURFACE, 'py-1.5')}>
        <ul className="divide-y divide-line">
          {items.map((task) => (
            <ClosedTaskRow key={task.id} task={task} />
          ))}
        </ul>
        <ShowMore
          shown={items.length}
          total={total}
          onMore={tasks.fetchNextPage}
          busy={tasks.isFetchingNextPage}
          error={tasks.isFetchNextPageError ? tasks.error : null}
        />
      </div>
    );
  }

  return (
    <div className="space-y-4">
      <QueryState query={tasks} errorTitle="Failed to load tasks">
        {list}
      </QueryState>
    </div>
  );
}
