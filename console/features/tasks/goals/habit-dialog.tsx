import type { ReactNode } from 'react';
import type { z } from 'zod';
import { goalsApi, habitFieldsSchema } from '../../../../common/contracts/goals.js';
import type { TaskView } from '../../../../common/contracts/tasks.js';
import { call } from '../../../../common/web/api.js';
import { FormDialog } from '../../../../common/web/dialog.js';
import { Select, TextField } from '../../../../common/web/field.js';
import { useSchemaForm } from '../../../shared/use-schema-form.js';
import { useTaskChange } from '../changes.js';
import { describeTarget } from './wording.js';

const TARGETS = [1, 2, 3, 4, 5, 6, 7];
const USUAL_TARGET = 3;

/** Without a habit, it adds one. */
export function HabitDialog({
  habit,
  onClose,
}: {
  habit?: TaskView;
  onClose: () => void;
}): ReactNode {
  const save = useTaskChange(
    habit ? 'Saved' : 'New habit',
    (fields: z.infer<typeof habitFieldsSchema>) =>
      habit
        ? call(goalsApi.editHabit, { id: habit.id, ...fields })
        : call(goalsApi.addHabit, fields),
  );
  const { field, submit } = useSchemaForm(
    habitFieldsSchema,
    { title: habit?.title ?? '', weeklyTarget: habit?.weeklyTarget ?? USUAL_TARGET },
    (fields) => save.mutate(fields, { onSuccess: onClose }),
  );
  return (
    <FormDialog
      title={habit ? 'Edit habit' : 'New habit'}
      mutation={save}
      onSubmit={submit}
      onOpenChange={onClose}
    >
      <TextField label="Habit" placeholder="Go to the gym" autoComplete="off" {...field('title')} />
      <Select
        label="Target"
        hint="Any days you like. It comes up in a check-in when the week runs short."
        {...field('weeklyTarget', { valueAsNumber: true })}
      >
        {TARGETS.map((target) => (
          <option key={target} value={target}>
            {describeTarget(target)}
          </option>
        ))}
      </Select>
    </FormDialog>
  );
}
