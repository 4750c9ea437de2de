import type { ReactNode } from 'react';
import type { TaskView } from '../../../common/contracts/tasks.js';
import { focusFieldsSchema, todayApi } from '../../../common/contracts/today.js';
import { call } from '../../../common/web/api.js';
import { Button } from '../../../common/web/button.js';
import { FormDialog } from '../../../common/web/dialog.js';
import { TextField } from '../../../common/web/field.js';
import { useSchemaForm } from '../../shared/use-schema-form.js';
import { useTaskChange } from './changes.js';

const USUAL_MINUTES = 25;
const SHORTCUTS = [5, USUAL_MINUTES, 50, 90];

export function FocusDialog({ task, onClose }: { task: TaskView; onClose: () => void }): ReactNode {
  const start = useTaskChange('Focusing', (minutes: number) =>
    call(todayApi.startFocus, { id: task.id, minutes }),
  );
  const { form, field, submit } = useSchemaForm(
    focusFieldsSchema,
    { minutes: USUAL_MINUTES },
    ({ minutes }) => start.mutate(minutes, { onSuccess: onClose }),
  );
  return (
    <FormDialog
      title="Start a focus block"
      description={task.title}
      label="Start"
      mutation={start}
      onSubmit={submit}
      onOpenChange={onClose}
    >
      <TextField
        label="Minutes"
        inputMode="numeric"
        autoComplete="off"
        hint="Check-ins and follow-ups wait. A text at the end asks how it went."
        {...field('minutes', { valueAsNumber: true })}
      />
      <div className="flex flex-wrap gap-1.5">
        {SHORTCUTS.map((minutes) => (
          <Button
            key={minutes}
            variant="secondary"
            size="xs"
            onClick={() => form.setValue('minutes', minutes, { shouldValidate: true })}
          >
            {minutes} min
          </Button>
        ))}
      </div>
    </FormDialog>
  );
}
