import { useState, type ReactNode } from 'react';
import type { InputOf } from '../../../common/contracts/endpoint.js';
import { timeOfTask } from '../../../common/contracts/task-time.js';
import {
  tasksApi,
  titleSchema,
  type TaskTime,
  type TaskView,
} from '../../../common/contracts/tasks.js';
import { call } from '../../../common/web/api.js';
import { Button } from '../../../common/web/button.js';
import { FormDialog } from '../../../common/web/dialog.js';
import { ChoiceSelect, TextField } from '../../../common/web/field.js';
import { inZone, type UserClock } from '../../../common/web/time.js';
import {
  cadenceOf,
  cadenceProblem,
  draftCadence,
  type CadenceDraft,
} from '../../shared/cadence.js';
import { useProfile } from '../../shared/profile.js';
import { CadenceFields } from '../../ui/cadence-fields.js';
import { useTaskChange } from './changes.js';

const MEANINGS: Record<TaskTime['meaning'], string> = {
  reminder: 'When to remind me',
  appointment: 'When it happens (warn me before)',
  deadline: 'When it is due (warn me before)',
};

const SHORTCUTS = { Today: 0, Tomorrow: 1, 'In a week': 7 };

interface Draft {
  title: string;
  date: string;
  time: string;
  meaning: TaskTime['meaning'];
  cadence: CadenceDraft;
}

function dayFromToday(days: number, clock: UserClock): string {
  return inZone(clock.now, clock).plus({ days }).toFormat('yyyy-MM-dd');
}

function draftOf(task: TaskView, clock: UserClock): Draft {
  const stored = timeOfTask(task, clock.timezone);
  return {
    title: task.title,
    date: stored?.date ?? '',
    time: stored?.time ?? '',
    meaning: stored?.meaning ?? 'reminder',
    cadence: draftCadence(stored?.repeat ?? null, inZone(stored?.date ?? clock.now, clock)),
  };
}

/** A time or a repeat with no date starts today. */
function timeOf({ date, time, meaning, cadence }: Draft, clock: UserClock): TaskTime | null {
  const repeat = cadenceOf(cadence);
  if (!date && !time && !repeat) return null;
  return {
    date: date || dayFromToday(0, clock),
    time: time || null,
    meaning: repeat ? 'reminder' : meaning,
    repeat,
  };
}

export function EditTaskDialog({
  task,
  onClose,
}: {
  task: TaskView;
  onClose: () => void;
}): ReactNode {
  const profile = useProfile();
  const [opened] = useState(() => draftOf(task, profile));
  const [draft, setDraft] = useState(opened);
  const [wasTried, setTried] = useState(false);
  const save = useTaskChange('Saved', (edit: InputOf<typeof tasksApi.edit>) =>
    call(tasksApi.edit, edit),
  );

  const change = (part: Partial<Draft>): void => setDraft({ ...draft, ...part });
  const titleProblem = titleSchema.safeParse(draft.title).error?.issues[0]?.message;
  const repeats = draft.cadence.unit !== 'never';

  function setDate(date: string): void {
    // Until a repeat is chosen, its weekday and day of the month follow the date.
    const follows = date && !repeats;
    change({ date, cadence: follows ? draftCadence(null, inZone(date, profile)) : draft.cadence });
  }

  function submit(): void {
    setTried(true);
    if (titleProblem ?? cadenceProblem(draft.cadence, draft.time)) return;
    const time = timeOf(draft, profile);
    // Sending the time restarts the reminders, so a plain rename leaves it out.
    const isMoved = JSON.stringify(time) !== JSON.stringify(timeOf(opened, profile));
    const title = draft.title === opened.title ? undefined : draft.title;
    const whole = time && { ...time, repeat: null, fullRepeat: time.repeat };
    if (!isMoved && title === undefined) onClose();
    else
      save.mutate(
        { id: task.id, title, time: isMoved ? whole : undefined },
        { onSuccess: onClose },
      );
  }

  return (
    <FormDialog onOpenChange={onClose} title="Edit task" mutation={save} onSubmit={submit}>
      <TextField
        label="Task"
        value={draft.title}
        onChange={(event) => change({ title: event.target.value })}
        error={wasTried ? titleProblem : null}
      />
      <div className="grid grid-cols-2 gap-x-3 gap-y-2">
        <TextField
          label={repeats ? 'Starting' : 'Date'}
          type="date"
          value={draft.date}
          onChange={(event) => setDate(event.target.value)}
        />
        <TextField
          label="Time"
          type="time"
          value={draft.time}
          onChange={(event) => change({ time: event.target.value })}
        />
        <div className="col-span-2 flex flex-wrap gap-1.5 *:px-2.5 *:text-xs">
          {Object.entries(SHORTCUTS).map(([label, days]) => (
            <Button
              key={label}
              variant="secondary"
              size="sm"
              onClick={() => setDate(dayFromToday(days, profile))}
            >
              {label}
            </Button>
          ))}
          <Button
            variant="secondary"
            size="sm"
            onClick={() =>
              change({ date: '', time: '', cadence: { ...draft.cadence, unit: 'never' } })
            }
          >
            No date
          </Button>
        </div>
      </div>
      {!repeats && (draft.date || draft.time) && (
        <ChoiceSelect
          label="That is"
          options={MEANINGS}
          value={draft.meaning}
          onChange={(meaning) => change({ meaning })}
        />
      )}
      <CadenceFields
        optional
        time={draft.time}
        value={draft.cadence}
        onChange={(cadence) => change({ cadence })}
      />
    </FormDialog>
  );
}
