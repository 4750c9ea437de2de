import { ArrowLeft, LogOut } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '../../common/web/button.js';
import { AccountDetails } from '../features/account/account-details.js';
import { YourData } from '../features/account/your-data.js';
import { ModeSelector } from '../features/mode/mode-selector.js';
import { LinkPhoneDialog } from '../features/phone/link-phone-dialog.js';
import { PlanLabel } from '../features/subscription/plan-label.js';
import { useSignOut } from '../shared/sign-out.js';
import { ButtonLink } from '../ui/button-link.js';
import { PageHeader } from '../ui/page-header.js';

export function Component(): ReactNode {
  const [isLinking, setIsLinking] = useState(false);
  const signOut = useSignOut();
  return (
    <>
      <ButtonLink to="/dashboard" icon={ArrowLeft} variant="ghost" size="sm" className="mb-2 -ml-3">
        Back
      </ButtonLink>
      <PageHeader
        title="Profile"
        actions={
          <>
            <PlanLabel />
            <Button
              icon={LogOut}
              variant="outline"
              busy={signOut.isPending}
              onClick={() => signOut.mutate()}
            >
              Logout
            </Button>
          </>
        }
      />
      <div className="space-y-4">
        <AccountDetails onAddPhone={() => setIsLinking(true)} />
        <ModeSelector />
        <YourData />
      </div>
      <LinkPhoneDialog open={isLinking} onOpenChange={setIsLinking} />
    </>
  );
}
