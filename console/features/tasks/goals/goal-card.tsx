import { clsx } from 'clsx';
import { Check, Pencil, Plus, TrendingUp, X } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import type { GoalView } from '../../../../common/contracts/goals.js';
import { Button } from '../../../../common/web/button.js';
import { countOf } from '../../../../common/web/count.js';
import { formatDay, formatFullDay } from '../../../../common/web/time.js';
import { capitalised } from '../../../shared/capitalised.js';
import { useProfile } from '../../../shared/profile.js';
import { Badge } from '../../../ui/badge.js';
import { ActionMenu } from '../../../ui/menu.js';
import { useStatusChange } from '../changes.js';
import { OpenTaskRow } from '../task-row.js';
import { GoalDialog, ProgressDialog, StepDialog } from './goal-dialogs.js';
import { describeDaysLeft } from './wording.js';

const DIALOGS = { edit: GoalDialog, step: StepDialog, progress: ProgressDialog };
const LOG_AT_FIRST = 3;

function StepsBar({ goal: { steps, stepsDone } }: { goal: GoalView }): ReactNode {
  const total = stepsDone + steps.length;
  if (total === 0) return null;
  return (
    <div className="mt-3 flex items-center gap-3 text-xs text-muted">
      <div aria-hidden className="h-1.5 flex-1 overflow-hidden rounded-full bg-accent/15">
        <div
          className="h-full rounded-full bg-accent transition-[width]"
          style={{ width: `${(100 * stepsDone) / total}%` }}
        />
      </div>
      {stepsDone} of {countOf(total, 'step')}
    </div>
  );
}

function Log({ log }: Pick<GoalView, 'log'>): ReactNode {
  const profile = useProfile();
  const [showsAll, setShowsAll] = useState(false);
  if (log.length === 0) return null;
  return (
    <div className="mt-4 border-t border-line pt-4">
      <ul aria-label="Progress" className="space-y-2 text-sm">
        {(showsAll ? log : log.slice(0, LOG_AT_FIRST)).map(({ day, text, isStep }, index) => {
          const Icon = isStep ? Check : TrendingUp;
          return (
            <li key={index} className="flex gap-3.5">
              <Icon aria-hidden className="mt-0.5 ml-1 size-4 shrink-0 text-accent" />
              <span className={clsx('min-w-0 flex-1 wrap-anywhere', capitalised(text))}>
                {text}
              </span>
              <span className="shrink-0 text-muted">{formatDay(day, profile)}</span>
            </li>
          );
        })}
      </ul>
      {log.length > LOG_AT_FIRST && (
        <Button
          variant="link"
          size="sm"
          className="-mb-2 ml-5.5"
          aria-expanded={showsAll}
          onClick={() => setShowsAll(!showsAll)}
        >
          {showsAll ? 'Show fewer' : `Show ${log.length - LOG_AT_FIRST} more`}
        </Button>
      )}
    </div>
  );
}

/** A goal in full or, when `brief`, with only its next step. */
export function GoalCard({ goal, brief }: { goal: GoalView; brief?: boolean }): ReactNode {
  const id = useId();
  const profile = useProfile();
  const [opened, open] = useState<keyof typeof DIALOGS | null>(null);
  const finish = useStatusChange('complete', goal.id);
  const drop = useStatusChange('drop', goal.id);
  const { title, dueOn, daysLeft, steps, stepsDone } = goal;
  const Opened = opened && DIALOGS[opened];
  const addStep = { label: 'Add a step', icon: Plus, run: () => open('step') };
  const record = { label: 'Record progress', icon: TrendingUp, run: () => open('progress') };

  return (
    <section
      aria-labelledby={id}
      className={clsx('card min-w-0 p-4 sm:p-6', brief && 'border-accent/20 bg-accent-soft')}
    >
      <div className="-mt-2.5 flex items-center gap-2 text-sm text-muted">
        {brief && <span className="eyebrow text-accent">Goal</span>}
        {daysLeft !== null && (
          <Badge tone={daysLeft < 0 ? 'warning' : brief ? 'raised' : 'accent'}>
            {describeDaysLeft(daysLeft)}
          </Badge>
        )}
        <span className="flex-1 truncate text-[0.8125rem]">
          {dueOn ? formatFullDay(dueOn, profile) : 'No date'}
        </span>
        <ActionMenu
          subject={title}
          actions={[
            ...(brief ? [addStep, record] : []),
            { label: 'Edit or move', icon: Pencil, run: () => open('edit') },
            { label: 'Mark as reached', icon: Check, run: finish.run },
            { label: 'Drop', icon: X, run: drop.run },
          ]}
        />
      </div>
      <h2
        id={id}
        className={clsx(
          'text-xl font-semibold tracking-tight wrap-anywhere',
          brief && 'line-clamp-2',
          capitalised(title),
        )}
      >
        {title}
      </h2>
      <StepsBar goal={goal} />
      {steps.length === 0 ? (
        <p className="mt-2 text-sm text-muted">
          What is the {stepsDone > 0 ? 'next' : 'first'} small step?
        </p>
      ) : (
        <ul
          aria-label={brief ? 'Next step' : 'Steps'}
          className={clsx('mt-2 divide-y divide-line', brief && '-mb-2.5')}
        >
          {steps.slice(0, brief ? 1 : undefined).map((step) => (
            <OpenTaskRow key={step.id} task={step} lead={brief ? 'Next step' : undefined} />
          ))}
        </ul>
      )}
      <div className="mt-3 flex flex-wrap gap-2 empty:hidden">
        {(brief ? (steps.length === 0 ? [addStep] : []) : [addStep, record]).map(
          ({ label, icon, run }) => (
            <Button key={label} icon={icon} variant="outline" size="sm" onClick={run}>
              {label}
            </Button>
          ),
        )}
      </div>
      {!brief && <Log log={goal.log} />}
      {Opened && <Opened goal={goal} onClose={() => open(null)} />}
    </section>
  );
}
