import { Controller } from '@nestjs/common';
import { adminApi } from '../../../common/contracts/admin.js';
import type { InputOf, OutputOf } from '../../../common/contracts/endpoint.js';
import { Input, Route } from '../../platform/http/route.js';
import { CurrentUser } from '../../profiles/current-user.js';
import { Profile } from '../../profiles/profile.entity.js';
import { AuditLog } from '../audit/audit-log.js';
import { MisreadTexts } from './misread-texts.js';

@Controller()
export class MisreadController {
  constructor(
    private readonly texts: MisreadTexts,
    private readonly audit: AuditLog,
  ) {}

  @Route(adminApi.misread)
  async page(
    @CurrentUser() operator: Profile,
    @Input() request: InputOf<typeof adminApi.misread>,
  ): Promise<OutputOf<typeof adminApi.misread>> {
    const page = await this.texts.page(request);
    const writers = page.items.map(({ profileId }) => profileId);
    await this.audit.recordLook(operator, 'view_misread', ...writers);
    return page;
  }
}
