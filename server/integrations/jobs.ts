import type { Tool } from '../../common/contracts/integrations.js';
import type { JobType } from '../platform/queue/job.js';

/** Tell a user that a tool has stopped working. The assistant runs it. */
export const ASK_TO_RECONNECT: JobType<{ profileId: string; tool: Tool; onceKey: string }> = {
  name: 'ask-to-reconnect',
  concurrency: 4,
  retries: 3,
};

/** A sync that fails is not retried, since the next one is already set. */
export const SYNC_TOOL: JobType<{ connectionId: string }> = {
  name: 'sync-tool',
  concurrency: 8,
  retries: 0,
};
