import { useState, type ReactNode } from 'react';
import type { AutomationType, AutomationView } from '../../../common/contracts/automations.js';
import { titleSchema } from '../../../common/contracts/tasks.js';
import { FormDialog } from '../../../common/web/dialog.js';
import { TextField } from '../../../common/web/field.js';
import { inZone } from '../../../common/web/time.js';
import { cadenceOf, cadenceProblem, draftCadence } from '../../shared/cadence.js';
import { useProfile } from '../../shared/profile.js';
import { CadenceFields } from '../../ui/cadence-fields.js';
import { followsCalendar, KINDS } from './kinds.js';
import { useSaveAutomation } from './queries.js';

interface AutomationDialogProps {
  type: AutomationType;
  /** Leave out to make a new one. */
  automation?: AutomationView;
  onClose: () => void;
}

export function AutomationDialog({ type, automation, onClose }: AutomationDialogProps): ReactNode {
  const profile = useProfile();
  const start = automation ?? KINDS[type].preset;
  const [name, setName] = useState(start.name);
  const [time, setTime] = useState(start.time ?? '');
  const [draft, setDraft] = useState(() =>
    draftCadence(
      automation?.fullCadence ?? KINDS[type].preset.cadence,
      inZone(profile.now, profile),
    ),
  );
  const [wasTried, setTried] = useState(false);
  const save = useSaveAutomation(automation?.id);

  const isReminder = type === 'reminder';
  const nameProblem = name.trim()
    ? titleSchema.safeParse(name).error?.issues[0]?.message
    : 'Give it a name';
  const timeProblem = time || isReminder || followsCalendar(type) ? null : 'Choose a time';

  function submit(): void {
    setTried(true);
    const cadence = cadenceOf(draft);
    if (!cadence || (nameProblem ?? timeProblem ?? cadenceProblem(draft, time))) return;
    save.mutate({ type, name, fullCadence: cadence, time: time || null }, { onSuccess: onClose });
  }

  return (
    <FormDialog
      onOpenChange={onClose}
      title={automation ? 'Edit Automation' : 'New Automation'}
      description={KINDS[type].description}
      mutation={save}
      onSubmit={submit}
    >
      <TextField
        label={isReminder ? 'Remind me to' : 'Name'}
        placeholder={isReminder ? 'Take my vitamins' : undefined}
        value={name}
        onChange={(event) => setName(event.target.value)}
        error={wasTried ? nameProblem : null}
      />
      {!followsCalendar(type) && (
        <>
          <CadenceFields simple={!isReminder} time={time} value={draft} onChange={setDraft} />
          <TextField
            label="Time"
            type="time"
            value={time}
            onChange={(event) => setTime(event.target.value)}
            hint={isReminder && "With no time, it comes in that day's first check-in."}
            error={wasTried ? timeProblem : null}
          />
        </>
      )}
    </FormDialog>
  );
}
