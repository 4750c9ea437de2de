import { Injectable } from '@nestjs/common';
import type { Tool } from '../../common/contracts/integrations.js';
import { Catalogue } from '../../server/integrations/catalogue.js';
import { Connecting } from '../../server/integrations/connecting.js';
import { ApiError } from '../../server/platform/http/api-error.js';
import { InjectSettings, type Settings } from '../../server/platform/settings.js';
import { ProfilesService } from '../../server/profiles/profiles.service.js';
import { newAppPassword } from '../apple/app-passwords.js';

/** Connects tools as their user would: through each stand-in's consent page, or with a password. */
@Injectable()
export class ReadyMadeConnections {
  constructor(
    private readonly profiles: ProfilesService,
    private readonly catalogue: Catalogue,
    private readonly connecting: Connecting,
    @InjectSettings() private readonly settings: Settings,
  ) {}

  async connect(profileId: string, tools: readonly Tool[]): Promise<void> {
    for (const tool of tools) {
      const { email, name } = await this.profiles.get(profileId);
      if (this.catalogue.find(tool)?.provider.password) {
        const credentials = { username: email ?? '', password: newAppPassword() };
        await this.connecting.withPassword(profileId, tool, credentials);
        continue;
      }
      const { PUBLIC_URL } = this.settings;
      const page = await this.connecting.begin(profileId, tool, PUBLIC_URL, '/integrations');
      const body = new URLSearchParams({ email: email ?? '', name });
      const { headers } = await fetch(page, { method: 'POST', body, redirect: 'manual' });
      const query = new URL(headers.get('Location') ?? page).searchParams;
      const landing = await this.connecting.finish(profileId, {
        providerKey: this.catalogue.find(tool)?.provider.key ?? '',
        state: query.get('state') ?? '',
        code: query.get('code') ?? undefined,
      });
      if (!landing.includes('connection_id')) {
        throw new ApiError(502, 'not_connected', `${tool} did not connect: ${landing}`);
      }
    }
  }
}
