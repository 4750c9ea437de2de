import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Button } from '../../../common/web/button.js';
import { formatPhone } from '../../../common/web/phone-number.js';
import { useProfile } from '../../shared/profile.js';
import { Card } from '../../ui/card.js';

function Detail({
  label,
  value,
  children,
}: {
  label: string;
  value: string | null;
  children?: ReactNode;
}): ReactNode {
  return (
    <div className="min-w-0">
      <dt className="text-sm text-muted">{label}</dt>
      <dd className="mt-0.5 flex flex-wrap items-center gap-x-3 font-medium wrap-anywhere">
        {value === null || value === '' ? 'Not set' : value}
        {children}
      </dd>
    </div>
  );
}

export function AccountDetails({ onAddPhone }: { onAddPhone: () => void }): ReactNode {
  const { name, phone, email } = useProfile();
  return (
    <Card
      title="Your details"
      action={
        <Link to="/settings" className="link text-sm">
          Edit in Settings
        </Link>
      }
    >
      <dl className="grid gap-4 lg:grid-cols-3">
        <Detail label="Name" value={name} />
        <Detail label="Phone" value={phone && formatPhone(phone)}>
          {!phone && (
            <Button icon={Plus} variant="soft" size="sm" onClick={onAddPhone}>
              Add phone
            </Button>
          )}
        </Detail>
        {email && <Detail label="Google account" value={email} />}
      </dl>
    </Card>
  );
}
