import type { ReactNode } from 'react';
import { dayFieldsSchema, goalsApi } from '../../../common/contracts/goals.js';
import type { TaskView } from '../../../common/contracts/tasks.js';
import { call } from '../../../common/web/api.js';
import { FormDialog } from '../../../common/web/dialog.js';
import { TextField } from '../../../common/web/field.js';
import { inZone } from '../../../common/web/time.js';
import { useProfile } from '../../shared/profile.js';
import { useSchemaForm } from '../../shared/use-schema-form.js';
import { useTaskChange } from './changes.js';

export function DoneEarlierDialog(props: { task: TaskView; onClose: () => void }): ReactNode {
  const { task, onClose } = props;
  const profile = useProfile();
  const mark = useTaskChange('Done earlier', (day: string) =>
    call(goalsApi.markDay, { id: task.id, day, done: true }),
  );
  const yesterday = inZone(profile.now, profile).minus({ days: 1 }).toFormat('yyyy-MM-dd');
  const { field, submit } = useSchemaForm(dayFieldsSchema, { day: yesterday }, ({ day }) =>
    mark.mutate(day, { onSuccess: onClose }),
  );
  return (
    <FormDialog
      title="Done on an earlier day"
      description={task.title}
      mutation={mark}
      onSubmit={submit}
      onOpenChange={onClose}
    >
      <TextField
        label="Done on"
        type="date"
        hint="Your progress and streaks count it for this day."
        {...field('day')}
      />
    </FormDialog>
  );
}
