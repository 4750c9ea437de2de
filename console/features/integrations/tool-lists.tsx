import { Plug } from 'lucide-react';
import type { ReactNode } from 'react';
import type { IntegrationView } from '../../../common/contracts/integrations.js';
import { EmptyState } from '../../ui/empty-state.js';
import { QueryState } from '../../ui/query-state.js';
import { PasswordDialog } from './password-dialog.js';
import { useIntegrations } from './queries.js';
import { ToolCard } from './tool-card.js';
import { useReturnFromConsent, useTextedLink } from './use-connect.js';

export const LOAD_FAILURE = 'Failed to load integrations';
export const NONE_SET_UP =
  'No tool is set up on this install yet. Tasks, reminders and check-ins all work without one.';

function ToolGrid({ tools }: { tools: IntegrationView[] }): ReactNode {
  return (
    <ul className="grid grid-cols-[repeat(auto-fill,minmax(17rem,1fr))] gap-3">
      {tools.map((integration) => (
        <ToolCard key={integration.tool} integration={integration} />
      ))}
    </ul>
  );
}

interface GroupProps {
  title: string;
  tools: IntegrationView[];
  /** Shown when there are no tools. Without it, an empty group is left out. */
  children?: ReactNode;
}

function Group({ title, tools, children }: GroupProps): ReactNode {
  if (tools.length === 0 && !children) return null;
  return (
    <section aria-label={title} className="mb-8">
      <h2 className="mb-3 text-lg font-semibold tracking-tight">{title}</h2>
      {tools.length > 0 ? <ToolGrid tools={tools} /> : children}
    </section>
  );
}

function Groups({ tools }: { tools: IntegrationView[] }): ReactNode {
  const connected = tools.filter(({ account }) => account !== null);
  const available = tools.filter((tool) => tool.account === null && tool.available);
  const others = tools.filter((tool) => tool.account === null && !tool.available);
  const advice = available.length > 0 ? 'Connect your calendar below to get started' : NONE_SET_UP;
  return (
    <>
      <Group title="Connected Tools" tools={connected}>
        <div className="card">
          <EmptyState icon={Plug} title="No tools connected yet" description={advice} />
        </div>
      </Group>
      <Group title="Available" tools={available} />
      <Group title="Not available here" tools={others} />
    </>
  );
}

export function ToolsByStatus(): ReactNode {
  useReturnFromConsent();
  const prompt = useTextedLink();
  return (
    <>
      <QueryState query={useIntegrations()} errorTitle={LOAD_FAILURE}>
        {(tools) => <Groups tools={tools} />}
      </QueryState>
      {prompt && <PasswordDialog {...prompt} />}
    </>
  );
}
