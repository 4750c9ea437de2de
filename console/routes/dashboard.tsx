import { useState, type ReactNode } from 'react';
import { inZone } from '../../common/web/time.js';
import { AccountDetails } from '../features/account/account-details.js';
import { DashboardTabs } from '../features/dashboard/dashboard-tabs.js';
import { FloatingTextButton } from '../features/dashboard/floating-text-button.js';
import { greeting } from '../features/dashboard/greeting.js';
import { NextTexts } from '../features/dashboard/next-texts.js';
import { ShareButton } from '../features/dashboard/share-button.js';
import { WelcomeDialog } from '../features/dashboard/welcome-dialog.js';
import { ToolRow } from '../features/integrations/tool-row.js';
import { ModeSelector } from '../features/mode/mode-selector.js';
import { LinkPhoneDialog } from '../features/phone/link-phone-dialog.js';
import { PlanLabel } from '../features/subscription/plan-label.js';
import { SubscriptionCard } from '../features/subscription/subscription.js';
import { Today } from '../features/tasks/today/today.js';
import { useProfile } from '../shared/profile.js';
import { PageHeader } from '../ui/page-header.js';

export function Component(): ReactNode {
  const profile = useProfile();
  const [isLinking, setIsLinking] = useState(false);
  return (
    <>
      <PageHeader
        tabTitle="Today"
        title={greeting(profile.name)}
        description={inZone(profile.now, profile).toFormat('cccc, LLLL d')}
        actions={
          <>
            <PlanLabel />
            <ShareButton />
          </>
        }
      />
      <Today>
        <NextTexts />
      </Today>
      <DashboardTabs
        integrations={<ToolRow />}
        account={
          <div className="space-y-4">
            <AccountDetails onAddPhone={() => setIsLinking(true)} />
            <ModeSelector />
          </div>
        }
        subscription={<SubscriptionCard />}
      />
      <FloatingTextButton />
      <WelcomeDialog />
      <LinkPhoneDialog open={isLinking} onOpenChange={setIsLinking} />
    </>
  );
}
