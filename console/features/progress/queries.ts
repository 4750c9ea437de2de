import type { UseQueryResult } from '@tanstack/react-query';
import type { OutputOf } from '../../../common/contracts/endpoint.js';
import { tasksApi } from '../../../common/contracts/tasks.js';
import { useApiQuery } from '../../../common/web/use-api-query.js';
import { PROFILE_REFRESH_MS } from '../../shared/profile.js';

type Progress = OutputOf<typeof tasksApi.progress>;
export type ProgressDay = Progress['days'][number];

/** It looks at a window of time, which moves on even when nothing changes. */
export function useProgress(): UseQueryResult<Progress> {
  return useApiQuery(['progress'], tasksApi.progress, { refetchInterval: PROFILE_REFRESH_MS });
}
