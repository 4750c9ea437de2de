import type { ReactNode } from 'react';
import { TOOL_NAMES } from '../../../common/contracts/integrations.js';
import { ToolControls, type ToolProps } from './tool-controls.js';
import { TOOLS } from './tools.js';

export function ToolCard({ integration, place }: ToolProps): ReactNode {
  const { icon: Icon, description } = TOOLS[integration.tool];
  return (
    <li className="card flex min-w-0 flex-col justify-between gap-3 p-4">
      <div className="flex gap-3.5">
        <span className="grid size-10 shrink-0 place-items-center rounded-xl bg-accent-soft text-accent">
          <Icon aria-hidden className="size-5" />
        </span>
        <div className="min-w-0 text-sm">
          <h3 className="font-semibold">{TOOL_NAMES[integration.tool]}</h3>
          <p className="text-muted">{description}</p>
        </div>
      </div>
      <ToolControls integration={integration} place={place} />
    </li>
  );
}
