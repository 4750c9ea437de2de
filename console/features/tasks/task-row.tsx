import { clsx } from 'clsx';
import { Check, Link2, Pencil, Repeat, RotateCcw, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { TOOL_NAMES } from '../../../common/contracts/integrations.js';
import type { TaskView } from '../../../common/contracts/tasks.js';
import { Button, IconButton } from '../../../common/web/button.js';
import { repeatLabel } from '../../shared/cadence.js';
import { capitalised } from '../../shared/capitalised.js';
import { useProfile } from '../../shared/profile.js';
import { useStatusChange } from './changes.js';
import { whenLabel } from './task-time.js';

function Summary({ task, isOverdue }: { task: TaskView; isOverdue?: boolean }): ReactNode {
  const profile = useProfile();
  const when = whenLabel(task, profile);
  const repeat = task.fullRepeat;
  return (
    <span className="block min-w-0 flex-1">
      <span className={clsx('block leading-6 wrap-anywhere', capitalised(task.title))}>
        {task.title}
      </span>
      <span className="flex flex-wrap gap-x-3 text-[0.8125rem] leading-5 text-muted">
        {when && <span className={clsx(isOverdue && 'font-medium text-warning')}>{when}</span>}
        {repeat && (
          <span className="inline-flex items-center gap-1">
            <Repeat aria-hidden className="size-3 shrink-0" />
            {/* One time of day is already in the line before. */}
            {repeatLabel(repeat.currentTime ? repeat : { ...repeat, time: null }, profile)}
          </span>
        )}
        {task.source && (
          <span className="inline-flex items-center gap-1">
            <Link2 aria-hidden className="size-3 shrink-0" />
            {TOOL_NAMES[task.source]}
          </span>
        )}
      </span>
    </span>
  );
}

function CompleteBox({ task }: { task: TaskView }): ReactNode {
  const complete = useStatusChange('complete', task.id);
  return (
    <label className="-ml-2.5 grid size-11 shrink-0 cursor-pointer place-items-center *:col-start-1 *:row-start-1">
      <input
        type="checkbox"
        aria-label={`Done: ${task.title}`}
        checked={complete.isPending}
        onChange={complete.run}
        className="peer size-5.5 cursor-pointer appearance-none rounded-full border-[1.5px] border-line-strong transition-colors checked:border-accent checked:bg-accent hover:border-accent"
      />
      <Check
        aria-hidden
        strokeWidth={3.5}
        className="pointer-events-none size-3 text-accent opacity-0 peer-checked:text-on-accent peer-checked:opacity-100 peer-hover:opacity-100"
      />
    </label>
  );
}

interface OpenTaskRowProps {
  task: TaskView;
  isOverdue: boolean;
  onEdit: (task: TaskView) => void;
  /** Sits at the row's end. */
  children?: ReactNode;
}

export function OpenTaskRow({ task, isOverdue, onEdit, children }: OpenTaskRowProps): ReactNode {
  return (
    <li className="flex items-start py-0.5">
      <CompleteBox task={task} />
      <button
        type="button"
        onClick={() => onEdit(task)}
        className="group flex min-w-0 flex-1 items-start gap-3 rounded-control py-2.5 pl-0.5 text-left"
      >
        <span className="sr-only">Edit</span>
        <Summary task={task} isOverdue={isOverdue} />
        <Pencil
          aria-hidden
          className="mt-1 mr-1 size-4 shrink-0 text-muted group-hover:text-ink sm:mx-3"
        />
      </button>
      {children}
    </li>
  );
}

export function DropButton({ task }: { task: TaskView }): ReactNode {
  const drop = useStatusChange('drop', task.id);
  return (
    <IconButton
      icon={X}
      className="mt-0.5 -mr-2"
      title="Drop"
      aria-label={`Drop ${task.title}`}
      busy={drop.isPending}
      onClick={drop.run}
    />
  );
}

export function ClosedTaskRow({ task }: { task: TaskView }): ReactNode {
  const reopen = useStatusChange('reopen', task.id);
  return (
    <li className="flex items-center gap-3 py-3">
      <Summary task={task} />
      <Button
        icon={RotateCcw}
        variant="outline"
        size="sm"
        aria-label={`Reopen ${task.title}`}
        busy={reopen.isPending}
        onClick={reopen.run}
      >
        Reopen
      </Button>
    </li>
  );
}
