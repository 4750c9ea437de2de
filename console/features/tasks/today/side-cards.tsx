import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { HabitView } from '../../../../common/contracts/goals.js';
import type { DayTask, Today } from '../../../../common/contracts/today.js';
import { IconButton } from '../../../../common/web/button.js';
import { formatTime } from '../../../../common/web/time.js';
import { useProfile } from '../../../shared/profile.js';
import { Card } from '../../../ui/card.js';
import { Tick } from '../../../ui/tick.js';
import { useMarkDay } from '../changes.js';
import { HabitDialog } from '../goals/habit-dialog.js';
import { Streak, WeekBars } from '../goals/habit-standing.js';
import { RowText } from '../row-text.js';
import { TaskMenu } from '../task-menu.js';
import { OpenTaskRow } from '../task-row.js';
import { WaitingDialog } from '../waiting-dialog.js';
import { DayTick, keyOf } from './day-rows.js';

const ROWS = '-mt-3 -mb-2.5';

interface RowsCardProps {
  title: string;
  /** Shown when there are no rows. */
  hint: string;
  addLabel: string;
  AddDialog: (props: { onClose: () => void }) => ReactNode;
  children: ReactNode[];
}

function RowsCard({ title, hint, addLabel, AddDialog, children }: RowsCardProps): ReactNode {
  const [isAdding, setAdding] = useState(false);
  return (
    <Card
      title={title}
      action={
        <IconButton icon={Plus} title={addLabel} className="-m-2" onClick={() => setAdding(true)} />
      }
    >
      {children.length > 0 ? (
        <ul className={ROWS}>{children}</ul>
      ) : (
        <p className="-mt-3 text-sm text-muted">{hint}</p>
      )}
      {isAdding && <AddDialog onClose={() => setAdding(false)} />}
    </Card>
  );
}

function HabitRow({ habit, day }: { habit: HabitView; day: string }): ReactNode {
  const mark = useMarkDay(habit.id);
  const isDone = habit.doneDays.includes(day);
  return (
    <li className="flex items-start">
      <Tick
        label={`Done today: ${habit.title}`}
        checked={isDone}
        onChange={() => mark(day, !isDone)}
      />
      <RowText title={habit.title}>
        <WeekBars habit={habit} />
        <Streak habit={habit} />
      </RowText>
    </li>
  );
}

export function HabitsCard({ habits, recordDay }: Today): ReactNode {
  return (
    <RowsCard
      title="Habits"
      hint="Set a weekly target, such as the gym 3 times a week."
      addLabel="New habit"
      AddDialog={HabitDialog}
    >
      {habits.map((habit) => (
        <HabitRow key={habit.id} habit={habit} day={recordDay} />
      ))}
    </RowsCard>
  );
}

function DoseRow(dose: DayTask): ReactNode {
  const profile = useProfile();
  const time = dose.at ? `at ${formatTime(dose.at, profile)}` : 'today';
  return (
    <li className="flex items-start">
      <DayTick {...dose} />
      <RowText title={dose.task.title}>
        {dose.doneOn ? (
          <span className="font-medium text-accent">Taken {time}</span>
        ) : (
          `Due ${time}`
        )}
      </RowText>
      {!dose.doneOn && <TaskMenu task={dose.task} />}
    </li>
  );
}

export function DosesCard({ doses }: Today): ReactNode {
  if (doses.length === 0) return null;
  return (
    <Card title="Doses">
      <ul className={ROWS}>
        {doses.map((dose) => (
          <DoseRow key={keyOf(dose)} {...dose} />
        ))}
      </ul>
    </Card>
  );
}

export function WaitingCard({ waiting }: Today): ReactNode {
  return (
    <RowsCard
      title="Waiting for"
      hint="Expecting something from someone? Add it, and a text asks whether it came."
      addLabel="Wait for something"
      AddDialog={WaitingDialog}
    >
      {waiting.map((task) => (
        <OpenTaskRow key={task.id} task={task} />
      ))}
    </RowsCard>
  );
}
