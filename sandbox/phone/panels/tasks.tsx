import type { DateTime } from 'luxon';
import type { ReactNode } from 'react';
import type { TaskView } from '../../../common/contracts/tasks.js';
import type { PhoneScreen } from '../../control/control-api.js';
import { dayOf, timeOf } from '../time.js';
import { ListPanel } from './list-panel.js';

function timesOf({ dueOn, dueAt, isAppointment, remindAt }: TaskView, now: DateTime): string[] {
  const momentOf = (instant: string): string => `${dayOf(instant, now)} ${timeOf(instant, now)}`;
  const due = dueAt ? momentOf(dueAt) : dueOn && dayOf(dueOn, now);
  const reminder = remindAt ? `Reminder · ${momentOf(remindAt)}` : 'No reminder waiting';
  return due ? [`${isAppointment ? 'Happens' : 'Due'} · ${due}`, reminder] : [reminder];
}

export function Tasks({ screen, now }: { screen: PhoneScreen; now: DateTime }): ReactNode {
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
              {timesOf(task, now).map((line) => (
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
