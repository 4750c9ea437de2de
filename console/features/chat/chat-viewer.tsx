import { RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../common/web/button.js';
import { PageHeader } from '../../ui/page-header.js';
import { QueryState } from '../../ui/query-state.js';
import { Conversation } from './conversation.js';
import { LOAD_FAILURE, reportLoadFailure, useThread } from './queries.js';

export function ChatViewer(): ReactNode {
  const thread = useThread();
  const refresh = (): void => void thread.refetch({ throwOnError: true }).catch(reportLoadFailure);
  return (
    <>
      <PageHeader
        title="Chat Viewer"
        actions={
          <Button icon={RefreshCw} variant="outline" busy={thread.isRefetching} onClick={refresh}>
            Refresh
          </Button>
        }
      />
      <div data-fills-page className="card flex min-h-72 grow basis-0 flex-col justify-center">
        <QueryState query={thread} errorTitle={LOAD_FAILURE}>
          {(loaded) => <Conversation {...loaded} />}
        </QueryState>
      </div>
    </>
  );
}
