import type { ReactNode } from 'react';
import type { z } from 'zod';
import {
  goalFieldsSchema,
  goalsApi,
  progressFieldsSchema,
  stepFieldsSchema,
} from '../../../../common/contracts/goals.js';
import type { TaskView } from '../../../../common/contracts/tasks.js';
import { call } from '../../../../common/web/api.js';
import { FormDialog } from '../../../../common/web/dialog.js';
import { TextField } from '../../../../common/web/field.js';
import { OR_NULL, useSchemaForm } from '../../../shared/use-schema-form.js';
import { useTaskChange } from '../changes.js';

interface GoalDialogProps {
  goal: TaskView;
  onClose: () => void;
}

/** Without a goal, it adds one. */
export function GoalDialog({ goal, onClose }: { goal?: TaskView; onClose: () => void }): ReactNode {
  const save = useTaskChange(
    goal ? 'Saved' : 'New goal',
    (fields: z.infer<typeof goalFieldsSchema>) =>
      goal ? call(goalsApi.edit, { id: goal.id, ...fields }) : call(goalsApi.add, fields),
  );
  const { field, submit } = useSchemaForm(
    goalFieldsSchema,
    { title: goal?.title ?? '', dueOn: goal?.dueOn ?? null },
    (fields) => save.mutate(fields, { onSuccess: onClose }),
  );
  return (
    <FormDialog
      title={goal ? 'Edit goal' : 'New goal'}
      mutation={save}
      onSubmit={submit}
      onOpenChange={onClose}
    >
      <TextField
        label="Goal"
        placeholder="Finish my thesis"
        autoComplete="off"
        {...field('title')}
      />
      <TextField
        label="Finish by"
        type="date"
        hint="Check-ins count down to this day."
        {...field('dueOn', OR_NULL)}
      />
    </FormDialog>
  );
}

export function StepDialog({ goal, onClose }: GoalDialogProps): ReactNode {
  const add = useTaskChange('New step', (fields: z.infer<typeof stepFieldsSchema>) =>
    call(goalsApi.addStep, { id: goal.id, ...fields }),
  );
  const { field, submit } = useSchemaForm(stepFieldsSchema, { title: '', dueOn: null }, (fields) =>
    add.mutate(fields, { onSuccess: onClose }),
  );
  return (
    <FormDialog
      title="Add a step"
      description={goal.title}
      label="Add"
      mutation={add}
      onSubmit={submit}
      onOpenChange={onClose}
    >
      <TextField
        label="Step"
        hint="Small enough for one sitting."
        autoComplete="off"
        {...field('title')}
      />
      <TextField label="Due (optional)" type="date" {...field('dueOn', OR_NULL)} />
    </FormDialog>
  );
}

export function ProgressDialog({ goal, onClose }: GoalDialogProps): ReactNode {
  const record = useTaskChange('Progress recorded', (note: string) =>
    call(goalsApi.recordProgress, { id: goal.id, note }),
  );
  const { field, submit } = useSchemaForm(progressFieldsSchema, { note: '' }, ({ note }) =>
    record.mutate(note, { onSuccess: onClose }),
  );
  return (
    <FormDialog
      title="Record progress"
      description={goal.title}
      mutation={record}
      onSubmit={submit}
      onOpenChange={onClose}
    >
      <TextField
        label="What did you do?"
        placeholder="Wrote 300 words"
        autoComplete="off"
        {...field('note')}
      />
    </FormDialog>
  );
}
