import { clsx } from 'clsx';
import { Pencil, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { HabitView } from '../../../../common/contracts/goals.js';
import { formatDay, formatTime } from '../../../../common/web/time.js';
import { capitalised } from '../../../shared/capitalised.js';
import { useProfile } from '../../../shared/profile.js';
import { Card } from '../../../ui/card.js';
import { ActionMenu } from '../../../ui/menu.js';
import { useStatusChange } from '../changes.js';
import { EditTaskDialog } from '../edit-task-dialog.js';
import { RowText } from '../row-text.js';
import { describeRepeatOf } from '../task-labels.js';
import { DoneCalendar } from './done-calendar.js';
import { HabitDialog } from './habit-dialog.js';
import { Streak, WeekBars } from './habit-standing.js';

const OUTCOMES = { done: 'Taken', skipped: 'Skipped', missed: 'Not logged' };

function Row(props: { habit: HabitView; isChosen: boolean; onChoose: () => void }): ReactNode {
  const { habit, isChosen, onChoose } = props;
  const profile = useProfile();
  const [isEditing, setEditing] = useState(false);
  const drop = useStatusChange('drop', habit.id);
  const close = (): void => setEditing(false);
  return (
    <li className={clsx('flex items-start rounded-xl pr-3', isChosen && 'bg-paper')}>
      <button
        type="button"
        aria-pressed={isChosen}
        onClick={onChoose}
        className="min-w-0 flex-1 rounded-xl pl-3 text-left"
      >
        <RowText title={habit.title}>
          <WeekBars habit={habit} />
          {habit.fullRepeat && (
            <span>{habit.paused ? 'Paused' : describeRepeatOf(habit, profile)}</span>
          )}
          {!habit.isDose && <Streak habit={habit} />}
        </RowText>
      </button>
      <ActionMenu
        subject={habit.title}
        actions={[
          { label: 'Edit', icon: Pencil, run: () => setEditing(true) },
          { label: habit.isDose ? 'Stop reminding me' : 'Drop', icon: X, run: drop.run },
        ]}
      />
      {isEditing &&
        (habit.kind === 'habit' ? (
          <HabitDialog habit={habit} onClose={close} />
        ) : (
          <EditTaskDialog task={habit} onClose={close} />
        ))}
    </li>
  );
}

function DoseLog({ dose }: { dose: HabitView }): ReactNode {
  const profile = useProfile();
  if (dose.log.length === 0) return <p className="px-3 text-sm text-muted">Nothing logged yet.</p>;
  return (
    // It scrolls, so the keyboard must be able to reach it.
    <ul
      tabIndex={0}
      aria-label={`Log of ${dose.title}`}
      className="max-h-52 divide-y divide-line overflow-y-auto rounded-xs px-3 text-sm"
    >
      {dose.log.map(({ day, outcome, at }, index) => (
        <li key={index} className="flex justify-between gap-3 py-2">
          <span className="text-muted">{formatDay(day, profile)}</span>
          <span className={outcome === 'done' ? 'tabular-nums' : 'text-muted'}>
            {OUTCOMES[outcome]}
            {outcome === 'done' && (at ? ` at ${formatTime(at, profile)}` : ', logged later')}
          </span>
        </li>
      ))}
    </ul>
  );
}

interface RecordCardProps {
  title: string;
  description: string;
  habits: HabitView[];
  today: string;
  /** Shown when there are none. */
  children?: ReactNode;
}

/** Habits or doses, beside the calendar of the one that is chosen. */
export function RecordCard({
  habits,
  today,
  children,
  title,
  description,
}: RecordCardProps): ReactNode {
  const [chosenId, choose] = useState<string>();
  const chosen = habits.find(({ id }) => id === chosenId) ?? habits[0];
  if (!chosen) return children && <Card title={title}>{children}</Card>;
  return (
    <Card title={title} description={description}>
      <div className="grid grid-cols-1 items-start gap-x-10 gap-y-4 lg:grid-cols-[minmax(0,1fr)_19rem]">
        <div className="-mx-2 space-y-3 sm:-mx-3">
          <ul>
            {habits.map((habit) => (
              <Row
                key={habit.id}
                habit={habit}
                isChosen={habit === chosen}
                onChoose={() => choose(habit.id)}
              />
            ))}
          </ul>
          {chosen.isDose && (
            <div>
              <p
                className={clsx('truncate px-3 pb-1 text-xs text-muted', capitalised(chosen.title))}
              >
                {chosen.title}
              </p>
              <DoseLog dose={chosen} />
            </div>
          )}
        </div>
        <div
          role="group"
          aria-label={`Done days of ${chosen.title}`}
          className="max-lg:border-t max-lg:border-line max-lg:pt-4"
        >
          <p className={clsx('truncate pl-2 text-xs text-muted', capitalised(chosen.title))}>
            {chosen.title}
          </p>
          <DoneCalendar habit={chosen} today={today} />
        </div>
      </div>
    </Card>
  );
}
