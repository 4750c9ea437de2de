import { Controller } from '@nestjs/common';
import type { Page } from '../../../common/contracts/admin-endpoint.js';
import { adminApi, type AuditEntry } from '../../../common/contracts/admin.js';
import type { InputOf } from '../../../common/contracts/endpoint.js';
import { Input, Route } from '../../platform/http/route.js';
import { AuditLog } from './audit-log.js';

@Controller()
export class AuditController {
  constructor(private readonly audit: AuditLog) {}

  @Route(adminApi.audit)
  page(@Input() request: InputOf<typeof adminApi.audit>): Promise<Page<AuditEntry>> {
    return this.audit.page(request);
  }
}
