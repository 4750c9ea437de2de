import type { ReactNode } from 'react';
import { Button } from '../../common/web/button.js';
import { formatCount } from '../../common/web/count.js';
import { FieldError } from '../../common/web/field.js';

interface ShowMoreProps {
  shown: number;
  total: number;
  onMore: () => unknown;
  busy?: boolean;
  error?: Error | null;
}

/** The foot of a paged list. It goes once everything shows. */
export function ShowMore({ shown, total, onMore, busy, error }: ShowMoreProps): ReactNode {
  if (shown >= total) return null;
  return (
    <div className="flex flex-wrap items-center justify-center gap-3 py-3 text-sm text-muted">
      {formatCount(shown)} of {formatCount(total)}
      <Button variant="secondary" size="sm" busy={busy} onClick={onMore}>
        Show more
      </Button>
      <FieldError>{error}</FieldError>
    </div>
  );
}
