import { Injectable } from '@nestjs/common';
import type { Purpose } from '../../../../common/contracts/default-accounts.js';
import { TOOL_NAMES, type Tool } from '../../../../common/contracts/integrations.js';
import { Catalogue } from '../../../integrations/catalogue.js';
import { DefaultAccounts, isDefaultFor } from '../../../integrations/default-accounts.js';
import { ToolError } from '../../../integrations/tool-error.js';
import type { Opened } from '../../../integrations/toolbox.js';
import type { Call } from '../../dialogue/call.js';
import type { CommandContext, Undone } from '../command.js';
import { reported, type ReplyPart } from '../reply-part.js';
import { wordNeedOfAny } from '../word-fault.js';
import { askWhichAccount } from './account-question.js';

interface Wish {
  /** The account that they named for this one request. */
  named: Tool | null;
  /** The same request with an account named, to run once they have said which. */
  naming: (tool: Tool) => Call;
}

export interface EarlierDefault {
  purpose: Purpose;
  tool: Tool | null;
}

/** Settles which of a user's accounts sends an email, or gets a new event. */
@Injectable()
export class Accounts {
  constructor(
    private readonly defaults: DefaultAccounts,
    private readonly catalogue: Catalogue,
  ) {}

  /** The account, or else what to say. A default that has lapsed is never swapped for another. */
  async pick<Name extends Purpose>(
    purpose: Name,
    { named, naming }: Wish,
    { profile, speaker }: CommandContext,
  ): Promise<Opened<Name> | ReplyPart> {
    const all = await this.defaults.candidates(profile.id, purpose);
    const chosen = all.find(({ connection }) =>
      named ? connection.tool === named : isDefaultFor(purpose, connection),
    );
    if (chosen) return chosen;
    if (named) throw new ToolError(named, 'not_connected');

    const [first, second] = all;
    if (!first) {
      if (purpose === 'calendar') throw new ToolError('googlecalendar', 'not_connected');
      return reported(wordNeedOfAny(this.mailTools(), speaker), { isFinal: true });
    }
    if (!second) return first;
    const options = all.map(({ connection: { tool, accountLabel } }) => ({
      tool,
      account: accountLabel,
      call: naming(tool),
    }));
    return askWhichAccount({ purpose, options });
  }

  /** Returns the account in words. */
  setDefault(purpose: Purpose, tool: Tool, { locked, changed }: CommandContext): Promise<string> {
    return locked(async (profile) => {
      const all = await this.defaults.candidates(profile.id, purpose);
      const earlier = all.find(({ connection }) => isDefaultFor(purpose, connection));
      const chosen = await this.defaults.choose(profile, purpose, tool);
      if (!chosen) throw new ToolError(tool, 'not_connected');
      changed({ purpose, tool: earlier?.connection.tool ?? null } satisfies EarlierDefault);
      return `${TOOL_NAMES[tool]} (${chosen.accountLabel})`;
    });
  }

  async restoreDefault(
    { purpose, tool }: EarlierDefault,
    { locked }: CommandContext,
  ): Promise<Undone> {
    const chosen = await locked((profile) => this.defaults.choose(profile, purpose, tool));
    if (tool && !chosen) return `${TOOL_NAMES[tool]} is no longer connected, so I can't undo that.`;
    const now = tool ? `is ${TOOL_NAMES[tool]} again` : 'is no longer set';
    return reported(`Undone. Your default for ${purpose === 'mail' ? 'email' : 'events'} ${now}.`);
  }

  private mailTools(): Tool[] {
    return ['gmail', ...this.catalogue.toolsWith('mail').filter((tool) => tool !== 'gmail')];
  }
}
