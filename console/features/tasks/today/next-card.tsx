import { Timer } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { TaskView } from '../../../../common/contracts/tasks.js';
import { todayApi, type Today } from '../../../../common/contracts/today.js';
import { call } from '../../../../common/web/api.js';
import { Button } from '../../../../common/web/button.js';
import { countOf } from '../../../../common/web/count.js';
import { inZone } from '../../../../common/web/time.js';
import { useProfile } from '../../../shared/profile.js';
import { Badge } from '../../../ui/badge.js';
import { usePress } from '../changes.js';
import { FocusDialog } from '../focus-dialog.js';
import { OpenTaskRow } from '../task-row.js';
import { EventLine } from './day-rows.js';
import { timeOf, upNext } from './up-next.js';

function Frame(props: {
  title: string;
  badge?: string | null;
  action?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <section aria-label={props.title} className="card flex min-w-0 flex-col p-4 sm:p-6">
      <div className="-mt-1 flex min-h-8 items-center gap-2">
        <h2 className="eyebrow text-muted">{props.title}</h2>
        {props.badge && <Badge>{props.badge}</Badge>}
        <span className="ml-auto flex">{props.action}</span>
      </div>
      <div className="my-auto">{props.children}</div>
    </section>
  );
}

/** `2 h 5 min`, or null once it has come. */
function useTimeUntil(instant: string | null): string | null {
  const profile = useProfile();
  if (!instant) return null;
  const total = Math.ceil(
    inZone(instant, profile).diff(inZone(profile.now, profile)).as('minutes'),
  );
  const [hours, minutes] = [Math.floor(total / 60), total % 60];
  if (total <= 0) return null;
  return [hours > 0 && `${hours} h`, minutes > 0 && `${minutes} min`].filter(Boolean).join(' ');
}

function Focusing({ task }: { task: TaskView }): ReactNode {
  const left = useTimeUntil(task.focusUntil);
  const { press, isPending } = usePress();
  const stop = (): void => press('Focus ended', () => call(todayApi.stopFocus, { id: task.id }));
  return (
    <Frame
      title="Focusing"
      badge={left && `${left} left`}
      action={
        <Button variant="secondary" size="xs" busy={isPending} onClick={stop}>
          End early
        </Button>
      }
    >
      <ul>
        <OpenTaskRow task={task} />
      </ul>
    </Frame>
  );
}

export function NextCard({ today }: { today: Today }): ReactNode {
  const { now } = useProfile();
  const [focusing, setFocusing] = useState<TaskView | null>(null);
  const all = [...today.tasks, ...today.doses];
  const next = upNext(all, today.events, now);
  const wait = useTimeUntil(next && timeOf(next));
  const task = next && 'task' in next ? next.task : null;
  const done = all.filter(({ doneOn }) => doneOn).length;

  return (
    <>
      {today.focus ? (
        <Focusing task={today.focus} />
      ) : (
        <Frame
          title="Up next"
          badge={wait && `in ${wait}`}
          action={
            task &&
            !task.isDose && (
              <Button icon={Timer} variant="soft" size="xs" onClick={() => setFocusing(task)}>
                Focus
              </Button>
            )
          }
        >
          {next ? (
            <ul className="-mb-2">
              {'task' in next ? (
                <OpenTaskRow key={next.task.id} task={next.task} isOverdue={next.isOverdue} />
              ) : (
                <li className="flex items-start">
                  <EventLine event={next} withStart />
                </li>
              )}
            </ul>
          ) : (
            <>
              <p className="mt-1 text-lg font-medium">
                {done > 0 ? 'All done for today' : 'Nothing planned today'}
              </p>
              <p className="mt-1 text-sm text-muted">
                {done > 0
                  ? `You finished ${countOf(done, 'thing')}.`
                  : 'Add a task below, or text one in.'}
              </p>
            </>
          )}
        </Frame>
      )}
      {focusing && <FocusDialog task={focusing} onClose={() => setFocusing(null)} />}
    </>
  );
}
