import { CalendarArrowUp, CalendarCheck, Clock, Pencil, Timer, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { TaskView } from '../../../common/contracts/tasks.js';
import { todayApi, type MoveTarget } from '../../../common/contracts/today.js';
import { call } from '../../../common/web/api.js';
import { ActionMenu } from '../../ui/menu.js';
import { usePress, useStatusChange } from './changes.js';
import { DoneEarlierDialog } from './done-earlier-dialog.js';
import { EditTaskDialog } from './edit-task-dialog.js';
import { FocusDialog } from './focus-dialog.js';

const DIALOGS = { edit: EditTaskDialog, focus: FocusDialog, done: DoneEarlierDialog };

export function TaskMenu({ task }: { task: TaskView }): ReactNode {
  const [opened, open] = useState<keyof typeof DIALOGS | null>(null);
  const { press } = usePress();
  const drop = useStatusChange('drop', task.id);
  const move = (to: MoveTarget) => () =>
    press('Moved', () => call(todayApi.move, { id: task.id, to }));
  const Opened = opened && DIALOGS[opened];
  // To put off a dose by a day is to skip it, and we never suggest that.
  const { isDose, paused } = task;
  return (
    <>
      <ActionMenu
        subject={task.title}
        actions={[
          !paused &&
            !isDose &&
            task.kind === 'task' && {
              label: 'Focus on this',
              icon: Timer,
              run: () => open('focus'),
            },
          !paused && { label: 'Remind in an hour', icon: Clock, run: move('in_an_hour') },
          !paused &&
            !isDose && { label: 'Move to tomorrow', icon: CalendarArrowUp, run: move('tomorrow') },
          { label: 'Done earlier', icon: CalendarCheck, run: () => open('done') },
          { label: 'Edit', icon: Pencil, run: () => open('edit') },
          !isDose && { label: 'Drop', icon: X, run: drop.run },
        ]}
      />
      {Opened && <Opened task={task} onClose={() => open(null)} />}
    </>
  );
}
