import { clsx } from 'clsx';
import { ArrowRight, Plug } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { TOOL_NAMES, type IntegrationView } from '../../../common/contracts/integrations.js';
import { QueryState } from '../../ui/query-state.js';
import { useIntegrations } from './queries.js';
import { ConnectButton } from './tool-controls.js';
import { LOAD_FAILURE, NONE_SET_UP } from './tool-lists.js';
import { ICONS } from './tools.js';
import { useReturnFromConsent } from './use-connect.js';

const MOST_ICONS = 5;
const names = new Intl.ListFormat('en-US');

function summary(tools: IntegrationView[]): string {
  const named = (test: (tool: IntegrationView) => boolean): string =>
    names.format(tools.filter(test).map(({ tool }) => TOOL_NAMES[tool]));
  const lost = named(({ needsReconnect }) => needsReconnect);
  const connected = named((tool) => tool.connected);
  if (lost) return `Access lost: ${lost}`;
  if (connected) return `Connected: ${connected}`;
  return tools.length > 0 ? 'Connect your calendar, mail and more.' : NONE_SET_UP;
}

function Row({ tools }: { tools: IntegrationView[] }): ReactNode {
  const shown = tools
    .toSorted((a, b) => Number(b.connected) - Number(a.connected))
    .slice(0, MOST_ICONS);
  // The first tool to connect, since its events fill the timeline.
  const calendar =
    tools.every(({ account }) => account === null) &&
    tools.find(({ tool }) => tool === 'googlecalendar');
  return (
    <div className="flex flex-wrap items-center gap-x-4 gap-y-3">
      <Link
        to="/integrations"
        className="group flex min-w-0 flex-1 basis-72 flex-wrap items-center gap-x-4 gap-y-2 rounded-control text-sm"
      >
        <span className="flex -space-x-1.5 empty:hidden">
          {shown.map(({ tool, connected }) => {
            const Icon = ICONS[tool] ?? Plug;
            return (
              <span
                key={tool}
                className={clsx(
                  'grid size-9 place-items-center rounded-full ring-2 ring-surface',
                  connected ? 'bg-accent text-on-accent' : 'bg-sunken text-muted',
                )}
              >
                <Icon aria-hidden className="size-4" />
              </span>
            );
          })}
        </span>
        <span className="min-w-0 flex-1 basis-32">
          <span className="flex items-center gap-1 font-medium text-accent group-hover:underline">
            All tools <ArrowRight aria-hidden className="size-4" />
          </span>
          <span className="block text-muted">{summary(tools)}</span>
        </span>
      </Link>
      {calendar && <ConnectButton integration={calendar} place="/dashboard" />}
    </div>
  );
}

export function ToolRow(): ReactNode {
  useReturnFromConsent();
  return (
    <div className="card p-4 sm:px-6">
      <QueryState query={useIntegrations()} errorTitle={LOAD_FAILURE}>
        {(tools) => <Row tools={tools.filter(({ available }) => available)} />}
      </QueryState>
    </div>
  );
}
