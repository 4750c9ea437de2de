import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { toast } from 'sonner';
import { defaultAccountsApi, type Purpose } from '../../../common/contracts/default-accounts.js';
import { TOOL_NAMES, type Tool } from '../../../common/contracts/integrations.js';
import { call } from '../../../common/web/api.js';
import { Dialog } from '../../../common/web/dialog.js';
import { FieldError } from '../../../common/web/field.js';
import { queryClient } from '../../../common/web/query-client.js';
import { useApiQuery } from '../../../common/web/use-api-query.js';
import { ChoiceCards } from '../../ui/choice-cards.js';
import { QueryState } from '../../ui/query-state.js';

// Under the tools' own key, so that it is read again whenever they change.
const queryKey = ['integrations', 'defaults'];

const LABELS: Record<Purpose, string> = { mail: 'Send email from', calendar: 'Put new events on' };

interface ChoiceProps {
  purpose: Purpose;
  accounts: { tool: Tool; account: string }[];
  chosen: Tool | null;
}

function Choice({ purpose, accounts, chosen }: ChoiceProps): ReactNode {
  const save = useMutation({
    mutationFn: (tool: Tool) => call(defaultAccountsApi.choose, { purpose, tool }),
    onSuccess(listing) {
      queryClient.setQueryData(queryKey, listing);
      toast.success('Default saved');
    },
  });
  const choices = accounts.map(({ tool, account }) => ({
    value: tool,
    label: TOOL_NAMES[tool],
    description: <span className="wrap-anywhere">{account}</span>,
  }));
  return (
    <div className="mb-5 space-y-2">
      <div className="flex items-baseline justify-between gap-3 text-sm">
        <h3 className="font-medium">{LABELS[purpose]}</h3>
        <p className="text-muted">Saved as you pick</p>
      </div>
      <ChoiceCards
        label={LABELS[purpose]}
        choices={choices}
        value={save.isPending ? save.variables : chosen}
        onChange={(tool) => save.mutate(tool)}
      />
      <FieldError>{save.error}</FieldError>
    </div>
  );
}

/** A choice for each thing that this tool and another could both do, or else `otherwise`. */
export function DefaultAccounts({
  tool,
  otherwise,
}: {
  tool: Tool;
  otherwise?: ReactNode;
}): ReactNode {
  const query = useApiQuery(queryKey, defaultAccountsApi.list, { gcTime: 0 });
  return (
    <QueryState query={query} errorTitle="Your accounts didn't load">
      {({ items }) => {
        const shared = items.filter(
          ({ accounts }) => accounts.length > 1 && accounts.some((each) => each.tool === tool),
        );
        if (shared.length === 0) return otherwise;
        return shared.map((item) => <Choice key={item.purpose} {...item} />);
      }}
    </QueryState>
  );
}

export function MailboxPicker({ tool, onClose }: { tool: Tool; onClose: () => void }): ReactNode {
  const only = `${TOOL_NAMES[tool]} is your only mail account, so your email goes from it.`;
  return (
    <Dialog
      onOpenChange={onClose}
      title="Which account sends?"
      description="Every draft shows the account that it will go from."
    >
      <DefaultAccounts tool={tool} otherwise={<p className="text-sm">{only}</p>} />
    </Dialog>
  );
}
