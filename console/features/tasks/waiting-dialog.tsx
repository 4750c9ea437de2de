import type { ReactNode } from 'react';
import type { InputOf } from '../../../common/contracts/endpoint.js';
import { todayApi, USUAL_WAIT_DAYS, waitingFieldsSchema } from '../../../common/contracts/today.js';
import { call } from '../../../common/web/api.js';
import { FormDialog } from '../../../common/web/dialog.js';
import { TextField } from '../../../common/web/field.js';
import { inZone } from '../../../common/web/time.js';
import { useProfile } from '../../shared/profile.js';
import { OR_NULL, useSchemaForm } from '../../shared/use-schema-form.js';
import { useTaskChange } from './changes.js';

export function WaitingDialog({ onClose }: { onClose: () => void }): ReactNode {
  const profile = useProfile();
  const add = useTaskChange('Waiting for', (fields: InputOf<typeof todayApi.addWaiting>) =>
    call(todayApi.addWaiting, fields),
  );
  const askOn = inZone(profile.now, profile).plus({ days: USUAL_WAIT_DAYS }).toISODate();
  const { field, submit } = useSchemaForm(
    waitingFieldsSchema,
    { what: '', who: '', askOn },
    (fields) => add.mutate(fields, { onSuccess: onClose }),
  );
  return (
    <FormDialog
      title="Wait for something"
      label="Add"
      mutation={add}
      onSubmit={submit}
      onOpenChange={onClose}
    >
      <TextField label="What" placeholder="The contract" autoComplete="off" {...field('what')} />
      <TextField label="From (optional)" placeholder="Dana" autoComplete="off" {...field('who')} />
      <TextField
        label="Ask me on"
        type="date"
        hint="No follow-ups. On that day, a text asks whether it came."
        {...field('askOn', OR_NULL)}
      />
    </FormDialog>
  );
}
