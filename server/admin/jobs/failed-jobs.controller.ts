import { Controller } from '@nestjs/common';
import type { Page, PageRequest } from '../../../common/contracts/admin-endpoint.js';
import { adminApi, type FailedJobView } from '../../../common/contracts/admin.js';
import { Database } from '../../platform/database/database.js';
import { ApiError } from '../../platform/http/api-error.js';
import { Input, Route } from '../../platform/http/route.js';
import { QueueReport } from '../../platform/queue/queue-report.js';
import { Queue } from '../../platform/queue/queue.js';
import { CurrentUser } from '../../profiles/current-user.js';
import { Profile } from '../../profiles/profile.entity.js';
import { AuditLog } from '../audit/audit-log.js';

@Controller()
export class FailedJobsController {
  constructor(
    private readonly database: Database,
    private readonly queue: Queue,
    private readonly report: QueueReport,
    private readonly audit: AuditLog,
  ) {}

  @Route(adminApi.failedJobs)
  async page(@Input() { offset, limit }: PageRequest): Promise<Page<FailedJobView>> {
    const jobs = await this.report.failed(offset, limit);
    const items = jobs.map((job) => ({ ...job, failedAt: job.failedAt.toISOString() }));
    return { items, total: await this.report.countFailed() };
  }

  @Route(adminApi.retryJob)
  retry(@CurrentUser() operator: Profile, @Input() { id }: { id: string }): Promise<object> {
    return this.database.transaction(async () => {
      const job = await this.report.lockFailed(id);
      if (!job)
        throw new ApiError(
          404,
          'not_found',
          'No failed job has that id. It may have been retried.',
        );
      await this.queue.retry(job);
      await this.audit.record(operator, 'retry_job', { targetId: id });
      return {};
    });
  }
}
