import { Plug } from 'lucide-react';
import type { ReactNode } from 'react';
import { TOOLS } from '../../../common/contracts/tools.js';
import { ToolControls, type ToolProps } from './tool-controls.js';
import { ICONS } from './tools.js';

export function ToolCard({ integration }: Pick<ToolProps, 'integration'>): ReactNode {
  const { name, description } = TOOLS[integration.tool];
  const Icon = ICONS[integration.tool] ?? Plug;
  return (
    <li className="card flex min-w-0 flex-col justify-between gap-3 p-4">
      <div className="flex gap-3.5">
        <span className="grid size-10 shrink-0 place-items-center rounded-xl bg-accent-soft text-accent">
          <Icon aria-hidden className="size-5" />
        </span>
        <div className="min-w-0 text-sm">
          <h3 className="font-semibold">{name}</h3>
          <p className="text-muted">{description}</p>
        </div>
      </div>
      <ToolControls integration={integration} place="/integrations" />
    </li>
  );
}
