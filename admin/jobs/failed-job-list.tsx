import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { DataTable } from 'react-admin';
import { adminApi, type FailedJobView } from '../../common/contracts/admin.js';
import { call } from '../../common/web/api.js';
import { formatInstant } from '../../common/web/time.js';
import { PageHeading, ProfileLink } from '../shared/parts.js';
import { ReadOnlyList } from '../shared/read-only-list.js';
import { useAction } from '../shared/use-action.js';

const Column = DataTable.Col<FailedJobView>;

function RetryButton({ id }: { id: string }): ReactNode {
  const retry = useAction(() => call(adminApi.retryJob, { id }), 'The job is back in the queue.');
  return (
    <Button
      size="small"
      variant="outlined"
      disabled={retry.isPending}
      onClick={() => retry.mutate()}
    >
      Retry
    </Button>
  );
}

export function FailedJobList(): ReactNode {
  return (
    <>
      <PageHeading
        title="Failed jobs"
        note="Background work that used up its retries. A job that fails again comes back here."
      />
      <ReadOnlyList empty="No job has failed.">
        <Column label="Failed" render={({ failedAt }) => formatInstant(failedAt)} />
        <Column label="Job" render={({ name }) => name} />
        <Column
          label="User"
          render={({ profileId }) => profileId && <ProfileLink id={profileId}>Profile</ProfileLink>}
        />
        <Column label="Error" render={({ error }) => error} />
        <Column label="Tries" render={({ attempts }) => attempts} />
        <Column label="Action" render={({ id }) => <RetryButton id={id} />} />
      </ReadOnlyList>
    </>
  );
}
