import { Mail } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { DraftView } from '../../../common/contracts/drafts.js';
import { formatDayAndTime } from '../../../common/web/time.js';
import { useProfile } from '../../shared/profile.js';
import { Card } from '../../ui/card.js';
import { EmptyState } from '../../ui/empty-state.js';
import { QueryState } from '../../ui/query-state.js';
import { useDrafts } from './queries.js';
import { StatusBadge } from './status-badge.js';

function Row({ draft }: { draft: DraftView }): ReactNode {
  const { id, kind, fields, status, createdAt } = draft;
  const field = (name: string): string | undefined =>
    fields.find(({ label }) => label === name)?.value;
  const caption = [field('To'), formatDayAndTime(createdAt, useProfile())];
  return (
    <li>
      <Link
        to={`/drafts/${id}`}
        className="-mx-2 flex items-center gap-3 rounded-control px-2 py-3 hover:bg-sunken"
      >
        <span className="min-w-0 flex-1">
          <span dir="auto" className="block truncate font-medium">
            {field('Subject') ?? `Your ${kind}`}
          </span>
          <span className="block truncate text-sm text-muted">
            {caption.filter(Boolean).join(' · ')}
          </span>
        </span>
        <StatusBadge status={status} />
      </Link>
    </li>
  );
}

export function DraftList(): ReactNode {
  return (
    <Card title="Recent drafts">
      <QueryState query={useDrafts()} errorTitle="Failed to load drafts">
        {({ items }) =>
          items.length === 0 ? (
            <EmptyState
              icon={Mail}
              title="No drafts yet"
              description="With your email connected, text me something like “email Dana that I'm running late”."
            />
          ) : (
            <ul className="divide-y divide-line">
              {items.map((draft) => (
                <Row key={draft.id} draft={draft} />
              ))}
            </ul>
          )
        }
      </QueryState>
    </Card>
  );
}
