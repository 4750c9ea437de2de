import { Injectable } from '@nestjs/common';
import type { Tool } from '../../common/contracts/integrations.js';
import { Connections } from '../../server/integrations/connections.service.js';
import type { Profile } from '../../server/profiles/profile.entity.js';
import { ProfilesService } from '../../server/profiles/profiles.service.js';
import { TimeMachine } from './time-machine.js';

/** Changes what a stand-in holds for a user, as they would on the provider's own site. */
@Injectable()
export class ProviderEdits {
  constructor(
    private readonly profiles: ProfilesService,
    private readonly connections: Connections,
    private readonly machine: TimeMachine,
  ) {}

  /** Then syncs at once, where a live install would take a few minutes to notice. */
  async apply<Result>(
    profileId: string,
    tool: Tool,
    edit: (account: string, profile: Profile) => Result,
  ): Promise<Result> {
    const result = await this.profiles.withLock(profileId, async (profile) => {
      const connection = (await this.connections.of(profileId)).find((each) => each.tool === tool);
      const edited = edit(connection?.accountLabel ?? profile.email ?? '', profile);
      if (connection) await this.connections.choose(profile, connection, {});
      return edited;
    });
    await this.machine.settle();
    return result;
  }
}
