import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { toast } from 'sonner';
import { calendarsApi } from '../../../common/contracts/calendars.js';
import type { OutputOf } from '../../../common/contracts/endpoint.js';
import { TOOL_NAMES, type Tool } from '../../../common/contracts/integrations.js';
import { call } from '../../../common/web/api.js';
import { Dialog, DialogForm } from '../../../common/web/dialog.js';
import { useApiQuery } from '../../../common/web/use-api-query.js';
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

  return (
    <DialogForm mutation={save} onSubmit={() => save.mutate()}>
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

/** Mounted only while it is open, so the provider is asked then and no sooner. */
export function CalendarPicker({ tool, onClose }: ChoiceProps): ReactNode {
  const query = useApiQuery(['calendars', tool], calendarsApi.list, { input: { tool }, gcTime: 0 });
  return (
    <Dialog
      onOpenChange={onClose}
      title={`Configure ${TOOL_NAMES[tool]}`}
      description="Events on the calendars that count appear in your agenda, and check-ins wait for their meetings."
    >
      <DefaultAccounts tool={tool} />
      <h3 className="mb-3 text-sm font-medium">Which calendars count?</h3>
      <QueryState query={query} errorTitle="Your calendars didn't load">
        {({ items }) => <CalendarsForm tool={tool} calendars={items} onClose={onClose} />}
      </QueryState>
    </Dialog>
  );
}
