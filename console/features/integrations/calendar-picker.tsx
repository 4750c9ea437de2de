import { useMutation, useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { toast } from 'sonner';
import { calendarsApi } from '../../../common/contracts/calendars.js';
import type { OutputOf } from '../../../common/contracts/endpoint.js';
import { TOOL_NAMES, type Tool } from '../../../common/contracts/integrations.js';
import { call } from '../../../common/web/api.js';
import { Dialog, DialogForm } from '../../../common/web/dialog.js';
import { QueryState } from '../../ui/query-state.js';
import { Checkbox } from '../../ui/toggles.js';
import { DefaultAccounts } from './default-account.js';

type Calendars = OutputOf<typeof calendarsApi.list>['items'];

interface ChoiceProps {
  tool: Tool;
  onClose: () => void;
}

function CalendarsForm({
  tool,
  calendars,
  onClose,
}: ChoiceProps & { calendars: Calendars }): ReactNode {
  const [ids, setIds] = useState(calendars.filter(({ counts }) => counts).map(({ id }) => id));
  const save = useMutation({
    mutationFn: () => call(calendarsApi.choose, { tool, ids }),
    onSuccess() {
      toast.success('Calendars saved');
      onClose();
    },
  });
  const submit = (): void => save.mutate();
  return (
    <DialogForm onSubmit={submit} onCancel={onClose} busy={save.isPending} error={save.error}>
      {calendars.map(({ id, name, isMain }) => (
        <Checkbox
          key={id}
          label={name}
          hint={isMain && 'Your main calendar always counts.'}
          disabled={isMain}
          checked={ids.includes(id)}
          onChange={(checked) => setIds(checked ? [...ids, id] : ids.filter((each) => each !== id))}
        />
      ))}
    </DialogForm>
  );
}

/** Mounted only while the dialog is open, so the provider is asked then and no sooner. */
function Choice({ tool, onClose }: ChoiceProps): ReactNode {
  const query = useQuery({
    queryKey: ['calendars', tool],
    queryFn: async ({ signal }) => (await call(calendarsApi.list, { tool }, { signal })).items,
    gcTime: 0,
  });
  return (
    <QueryState query={query} errorTitle="Your calendars didn't load">
      {(calendars) => <CalendarsForm tool={tool} calendars={calendars} onClose={onClose} />}
    </QueryState>
  );
}

export function CalendarPicker({ tool, onClose }: ChoiceProps): ReactNode {
  return (
    <Dialog
      open
      onOpenChange={onClose}
      title={`Configure ${TOOL_NAMES[tool]}`}
      description="Events on the calendars that count appear in your agenda, and check-ins wait for their meetings."
    >
      <DefaultAccounts tool={tool} />
      <h3 className="mb-3 text-sm font-medium">Which calendars count?</h3>
      <Choice tool={tool} onClose={onClose} />
    </Dialog>
  );
}
