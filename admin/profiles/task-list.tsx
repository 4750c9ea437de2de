import type { ReactNode } from 'react';
import { DataTable, List } from 'react-admin';
import type { TaskView } from '../../common/contracts/tasks.js';
import { formatInstant, formatShortDay } from '../../common/web/time.js';
import { humanise } from '../shared/format.js';
import { Badge, Nothing } from '../shared/parts.js';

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
    <List
      resource="tasks"
      filter={{ id: profileId }}
      perPage={25}
      actions={false}
      empty={false}
      title={false}
      storeKey={false}
      disableSyncWithLocation
    >
      <DataTable<TaskView>
        bulkActionButtons={false}
        rowClick={false}
        empty={<Nothing roomy>No tasks yet.</Nothing>}
      >
        <Column
          label="Task"
          render={({ title, repeat }) => (repeat ? `${title} (repeats)` : title)}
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
      </DataTable>
    </List>
  );
}
