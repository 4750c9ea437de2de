import { ArrowLeft, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { AutomationType } from '../../common/contracts/automations.js';
import { Button } from '../../common/web/button.js';
import { AutomationDialog } from '../features/automations/automation-dialog.js';
import { AutomationList } from '../features/automations/automation-list.js';
import { ByTextCard } from '../features/automations/by-text-card.js';
import { useAutomations } from '../features/automations/queries.js';
import { Templates } from '../features/automations/templates.js';
import { ButtonLink } from '../ui/button-link.js';
import { PageHeader } from '../ui/page-header.js';
import { QueryState } from '../ui/query-state.js';

export function Component(): ReactNode {
  const automations = useAutomations();
  const [making, setMaking] = useState<AutomationType | null>(null);
  return (
    <>
      <PageHeader
        title="Automations"
        description="Texts that come on a schedule."
        actions={
          <>
            <ButtonLink to="/dashboard" icon={ArrowLeft} variant="outline">
              Today
            </ButtonLink>
            <Button icon={Plus} onClick={() => setMaking('reminder')}>
              New Automation
            </Button>
          </>
        }
      />
      <div className="space-y-8">
        <QueryState query={automations} errorTitle="Failed to load automations">
          {({ items, types }) => (
            <>
              <AutomationList items={items} />
              <Templates types={types} onUse={setMaking} />
            </>
          )}
        </QueryState>
        <ByTextCard />
      </div>
      {making && <AutomationDialog type={making} onClose={() => setMaking(null)} />}
    </>
  );
}
