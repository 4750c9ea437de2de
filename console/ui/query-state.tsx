import { CloudOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { messageOf } from '../../common/web/api.js';
import { Button } from '../../common/web/button.js';
import { Loading } from '../../common/web/spinner.js';
import { EmptyState } from './empty-state.js';

interface QueryStateProps<Data> {
  query: { data: Data | undefined; error: Error | null; refetch: () => Promise<unknown> };
  /** Such as "Failed to load messages". */
  errorTitle?: string;
  children: (data: Data) => ReactNode;
}

/** A failed refresh keeps showing the data that was already there. */
export function QueryState<Data>({
  query,
  errorTitle = "This didn't load",
  children,
}: QueryStateProps<Data>): ReactNode {
  if (query.data !== undefined) return children(query.data);
  if (!query.error) return <Loading />;
  return (
    <div role="alert">
      <EmptyState
        icon={CloudOff}
        title={errorTitle}
        description={messageOf(query.error)}
        action={
          <Button variant="outline" onClick={() => void query.refetch()}>
            Try again
          </Button>
        }
      />
    </div>
  );
}
