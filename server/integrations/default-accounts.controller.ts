import { Controller } from '@nestjs/common';
import { defaultAccountsApi, purposeSchema } from '../../common/contracts/default-accounts.js';
import type { InputOf, OutputOf } from '../../common/contracts/endpoint.js';
import { TOOL_NAMES } from '../../common/contracts/integrations.js';
import { ApiError } from '../platform/http/api-error.js';
import { Input, Route } from '../platform/http/route.js';
import { CurrentUser } from '../profiles/current-user.js';
import type { Profile } from '../profiles/profile.entity.js';
import { ProfilesService } from '../profiles/profiles.service.js';
import { DefaultAccounts, isDefaultFor } from './default-accounts.js';

type Listing = OutputOf<typeof defaultAccountsApi.list>;

@Controller()
export class DefaultAccountsController {
  constructor(
    private readonly defaults: DefaultAccounts,
    private readonly profiles: ProfilesService,
  ) {}

  @Route(defaultAccountsApi.list)
  async list(@CurrentUser() { id }: Profile): Promise<Listing> {
    const items = purposeSchema.options.map(async (purpose) => {
      const all = (await this.defaults.candidates(id, purpose)).map(({ connection }) => connection);
      return {
        purpose,
        accounts: all.map(({ tool, accountLabel }) => ({ tool, account: accountLabel })),
        chosen: all.find((connection) => isDefaultFor(purpose, connection))?.tool ?? null,
      };
    });
    return { items: await Promise.all(items) };
  }

  @Route(defaultAccountsApi.choose)
  async choose(
    @CurrentUser() user: Profile,
    @Input() { purpose, tool }: InputOf<typeof defaultAccountsApi.choose>,
  ): Promise<Listing> {
    const chosen = await this.profiles.withLock(user.id, (profile) =>
      this.defaults.choose(profile, purpose, tool),
    );
    if (chosen) return this.list(user);
    const message = `${TOOL_NAMES[tool]} is not connected, or cannot be used for that.`;
    throw new ApiError(409, 'not_connected', message);
  }
}
