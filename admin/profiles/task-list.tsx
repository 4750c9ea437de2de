import type { ReactNode } from 'react';
import { DataTable } from 'react-admin';
import type { TaskView } from '../../common/contracts/tasks.js';
import { formatInstant, formatShortDay } from '../../common/web/time.js';
import { humanise } from '../shared/format.js';
import { Badge } from '../shared/parts.js';
import { ReadOnlyList } from '../shared/read-only-list.js';

const Column = DataTable.Col<TaskView>;

export function TaskList({
  profileId,
  timezone,
}: {
  profileId: string;
  timezone: string;
}): ReactNode {
  const local = (instant: string | null): string | null =>
    instant && formatInstant(instant, timezone);
  return (
    <ReadOnlyList
      resource="tasks"
      filter={{ id: profileId }}
      storeKey={false}
      disableSyncWithLocation
      empty="No tasks yet."
    >
      <Column
        label="Task"
        render={({ title, fullRepeat }) => (fullRepeat ? `${title} (repeats)` : title)}
      />
      <Column
        label="Kind"
        render={({ kind, goalId, isDose }) => (isDose ? 'Dose' : goalId ? 'Step' : humanise(kind))}
      />
      <Column
        label="Status"
        render={({ status, paused }) => (
          <Badge
            label={paused ? 'Paused' : humanise(status)}
            tone={status === 'done' ? 'good' : 'plain'}
          />
        )}
      />
      <Column
        label="Due"
        render={({ dueAt, dueOn }) => local(dueAt) ?? (dueOn && formatShortDay(dueOn))}
      />
      <Column label="Next reminder" render={({ remindAt }) => local(remindAt)} />
      <Column label="Added" render={({ createdAt }) => local(createdAt)} />
    </ReadOnlyList>
  );
}
