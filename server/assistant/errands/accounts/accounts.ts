import { Injectable, type OnModuleInit } from '@nestjs/common';
import type { Purpose } from '../../../../common/contracts/default-accounts.js';
import { TOOL_NAMES, type Tool } from '../../../../common/contracts/integrations.js';
import { Catalogue } from '../../../integrations/catalogue.js';
import { DefaultAccounts, isDefaultFor } from '../../../integrations/default-accounts.js';
import { ToolError } from '../../../integrations/tool-error.js';
import type { Opened } from '../../../integrations/toolbox.js';
import { reported, type ErrandOutcome } from '../errand-outcome.js';
import type { Errand } from '../errand.js';
import { Errands, type ErrandContext } from '../errands.js';
import { wordNeedOfAny } from '../word-fault.js';
import { askWhichAccount } from './account-question.js';
import { SET_DEFAULT_CALENDAR, SET_DEFAULT_MAILBOX } from './accounts.types.js';

interface Wish {
  /** The account that they named for this one request. */
  named: Tool | null;
  /** The same request with an account named, to run once they have said which. */
  naming: (tool: Tool) => Errand;
}

/** Settles which of a user's accounts sends an email, or gets a new event. */
@Injectable()
export class Accounts implements OnModuleInit {
  constructor(
    private readonly errands: Errands,
    private readonly defaults: DefaultAccounts,
    private readonly catalogue: Catalogue,
  ) {}

  onModuleInit(): void {
    this.errands.handle(SET_DEFAULT_MAILBOX, async ({ tool }, context) => [
      await this.setDefault('mail', tool, context),
    ]);
    this.errands.handle(SET_DEFAULT_CALENDAR, async ({ tool }, context) => [
      await this.setDefault('calendar', tool, context),
    ]);
  }

  /** The account, or else what to say. A default that has lapsed is never swapped for another. */
  async pick<Name extends Purpose>(
    purpose: Name,
    { named, naming }: Wish,
    { profile, speaker }: ErrandContext,
  ): Promise<Opened<Name> | ErrandOutcome> {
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
      errand: naming(tool),
    }));
    return askWhichAccount({ purpose, options });
  }

  private mailTools(): Tool[] {
    return ['gmail', ...this.catalogue.toolsWith('mail').filter((tool) => tool !== 'gmail')];
  }

  private async setDefault(
    purpose: Purpose,
    tool: Tool,
    { locked }: ErrandContext,
  ): Promise<ErrandOutcome> {
    const chosen = await locked((profile) => this.defaults.choose(profile, purpose, tool));
    if (!chosen) throw new ToolError(tool, 'not_connected');
    const what = purpose === 'mail' ? 'New email will go from' : 'New events will go on';
    return reported(`${what} ${TOOL_NAMES[tool]} (${chosen.accountLabel}).`);
  }
}
