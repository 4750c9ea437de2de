import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { ContactsCard } from '../features/drafts/contacts-card.js';
import { DraftCard } from '../features/drafts/draft-card.js';
import { DraftList } from '../features/drafts/draft-list.js';
import { useDraft } from '../features/drafts/queries.js';
import { ButtonLink } from '../ui/button-link.js';
import { PageHeader } from '../ui/page-header.js';
import { QueryState } from '../ui/query-state.js';

function OneDraft({ id }: { id: string }): ReactNode {
  return (
    <QueryState query={useDraft(id)} errorTitle="Failed to load this draft">
      {(draft) => <DraftCard key={draft.id} draft={draft} />}
    </QueryState>
  );
}

export function Component(): ReactNode {
  const { id } = useParams();
  return (
    <>
      <PageHeader
        title="Drafts"
        description="Nothing goes out in your name until you say so."
        actions={
          id && (
            <ButtonLink to="/drafts" variant="outline">
              All drafts
            </ButtonLink>
          )
        }
      />
      {id ? (
        <OneDraft id={id} />
      ) : (
        <div className="space-y-4">
          <DraftList />
          <ContactsCard />
        </div>
      )}
    </>
  );
}
