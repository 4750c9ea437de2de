import { ArrowLeft, LogOut } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { Button, buttonClass } from '../../common/web/button.js';
import { AccountDetails } from '../features/account/account-details.js';
import { YourData } from '../features/account/your-data.js';
import { ModeSelector } from '../features/mode/mode-selector.js';
import { LinkPhoneDialog } from '../features/phone/link-phone-dialog.js';
import { PlanLabel } from '../features/subscription/plan-label.js';
import { useSignOut } from '../shared/sign-out.js';
import { useTitle } from '../shared/title.js';
import { PageHeader } from '../ui/page-header.js';

export function Component(): ReactNode {
  const [isLinking, setIsLinking] = useState(false);
  const signOut = useSignOut();
  useTitle('Profile');
  return (
    <>
      <Link
        to="/dashboard"
        className={buttonClass({ variant: 'ghost', size: 'sm', className: 'mb-2 -ml-3' })}
      >
        <ArrowLeft aria-hidden />
        Back
      </Link>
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
