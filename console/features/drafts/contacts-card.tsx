import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ContactView } from '../../../common/contracts/drafts.js';
import { IconButton } from '../../../common/web/button.js';
import { FieldError } from '../../../common/web/field.js';
import { Card } from '../../ui/card.js';
import { QueryState } from '../../ui/query-state.js';
import { useContacts, useForgetContact } from './queries.js';

function Row({ contact }: { contact: ContactView }): ReactNode {
  const forget = useForgetContact();
  return (
    <li className="flex items-center gap-2 py-3 first:pt-0 last:pb-0">
      <div className="min-w-0 flex-1 wrap-anywhere">
        <p dir="auto" className="font-medium">
          {contact.name}
        </p>
        <p className="text-sm text-muted">{contact.address}</p>
        <FieldError>{forget.error}</FieldError>
      </div>
      <IconButton
        icon={Trash2}
        className="-mr-2"
        aria-label={`Forget ${contact.name}`}
        title="Forget"
        busy={forget.isPending}
        onClick={() => forget.mutate(contact)}
      />
    </li>
  );
}

export function ContactsCard(): ReactNode {
  return (
    <Card title="Addresses I remember" description="Only ones that you gave me. I never guess one.">
      <QueryState query={useContacts()} errorTitle="Failed to load addresses">
        {({ items }) =>
          items.length === 0 ? (
            <p className="text-sm text-muted">None yet. I'll ask when I need one.</p>
          ) : (
            <ul className="divide-y divide-line">
              {items.map((contact) => (
                <Row key={contact.id} contact={contact} />
              ))}
            </ul>
          )
        }
      </QueryState>
    </Card>
  );
}
