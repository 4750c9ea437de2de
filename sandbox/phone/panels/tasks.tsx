import type { ReactNode } from 'react';
import type { TaskView } from '../../../common/contracts/tasks.js';
import { formatDay, formatTime, type UserClock } from '../../../common/web/time.js';
import type { PhoneScreen } from '../../control/control-api.js';
import { ListPanel } from './list-panel.js';

function timesOf({ dueOn, dueAt, isAppointment, remindAt }: TaskView, clock: UserClock): string[] {
  const momentOf = (instant: string): string =>
    `${formatDay(instant, clock)} ${formatTime(instant, clock)}`;
  const due = dueAt ? momentOf(dueAt) : dueOn && formatDay(dueOn, clock);
  const reminder = remindAt ? `Reminder · ${momentOf(remindAt)}` : 'No reminder waiting';
  return due ? [`${isAppointment ? 'Happens' : 'Due'} · ${due}`, reminder] : [reminder];
}

export function Tasks({ screen, clock }: { screen: PhoneScreen; clock: UserClock }): ReactNode {
  const empty = screen.owner ? 'All clear. Text a task to add one.' : 'Tasks need an account.';
  return (
    <ListPanel title="Open tasks" empty={empty}>
      {screen.tasks
        .filter(({ status }) => status === 'open')
        .map((task) => (
          <li key={task.id}>
            <span className="mt-1.5 size-2 shrink-0 rounded-full bg-accent" />
            <div>
              <p className="font-medium first-letter:uppercase">{task.title}</p>
              {timesOf(task, clock).map((line) => (
                <p key={line} className="text-[0.8125rem] text-muted">
                  {line}
                </p>
              ))}
            </div>
          </li>
        ))}
    </ListPanel>
  );
}
