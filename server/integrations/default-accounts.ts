import { Injectable } from '@nestjs/common';
import type { Purpose } from '../../common/contracts/default-accounts.js';
import type { Tool } from '../../common/contracts/integrations.js';
import type { Profile } from '../profiles/profile.entity.js';
import type { Connection } from './connection.entity.js';
import { Connections } from './connections.service.js';
import { Toolbox, type Opened } from './toolbox.js';

const OPTION = { mail: 'isDefaultMailbox', calendar: 'isDefaultCalendar' };

export function isDefaultFor(purpose: Purpose, { options }: Connection): boolean {
  return options[OPTION[purpose]] === true;
}

/** The choice is kept on the connection, so that it goes when that account does. */
@Injectable()
export class DefaultAccounts {
  constructor(
    private readonly toolbox: Toolbox,
    private readonly connections: Connections,
  ) {}

  /** The user's accounts that could serve. A calendar that can only be read is not one. */
  async candidates<Name extends Purpose>(
    profileId: string,
    purpose: Name,
  ): Promise<Opened<Name>[]> {
    const opened = await this.toolbox.openAll(profileId, purpose);
    return opened.filter(({ api }) => 'send' in api || api.create !== undefined);
  }

  /** Null if that tool is not a candidate. No tool clears the choice. The caller holds the user's lock. */
  async choose(profile: Profile, purpose: Purpose, tool: Tool | null): Promise<Connection | null> {
    const all = (await this.candidates(profile.id, purpose)).map(({ connection }) => connection);
    const chosen = all.find((connection) => connection.tool === tool);
    if (tool && !chosen) return null;
    for (const connection of all) {
      const isChosen = connection === chosen;
      if (isChosen === isDefaultFor(purpose, connection)) continue;
      await this.connections.choose(profile, connection, { [OPTION[purpose]]: isChosen });
    }
    return chosen ?? null;
  }
}
