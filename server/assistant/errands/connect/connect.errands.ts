import { Injectable, type OnModuleInit } from '@nestjs/common';
import { TOOL_NAMES, type Tool } from '../../../../common/contracts/integrations.js';
import { Outbox } from '../../../conversations/outbox.js';
import { Catalogue } from '../../../integrations/catalogue.js';
import { Connections } from '../../../integrations/connections.service.js';
import { ASK_TO_RECONNECT } from '../../../integrations/jobs.js';
import { Queue } from '../../../platform/queue/queue.js';
import { ProfilesService } from '../../../profiles/profiles.service.js';
import { Speakers } from '../../../scheduler/wording/speakers.js';
import { connectLink } from '../../../scheduler/wording/links.js';
import { reported } from '../errand-outcome.js';
import { Errands, type ErrandContext } from '../errands.js';
import { wordFault } from '../word-fault.js';
import { OFFER_CONNECTION } from './connect.types.js';

/** Texts the link that connects a tool: when the user asks, and when one stops working. */
@Injectable()
export class ConnectErrands implements OnModuleInit {
  constructor(
    private readonly errands: Errands,
    private readonly catalogue: Catalogue,
    private readonly connections: Connections,
    private readonly profiles: ProfilesService,
    private readonly speakers: Speakers,
    private readonly outbox: Outbox,
    private readonly queue: Queue,
  ) {}

  async onModuleInit(): Promise<void> {
    this.errands.handle(OFFER_CONNECTION, async ({ tool }, context) => [
      reported(await this.offer(tool, context)),
    ]);
    await this.queue.work(ASK_TO_RECONNECT, ({ profileId, tool, onceKey }) =>
      this.profiles.withLock(profileId, async (profile) => {
        const body = wordFault({ tool, fault: 'reconnect' }, this.speakers.for(profile));
        const envelope = { kind: 'notice', purpose: 'notice', onceKey } as const;
        await this.outbox.add(profile, { body, prompt: null }, envelope);
      }),
    );
  }

  private async offer(tool: Tool, { profile, speaker }: ErrandContext): Promise<string> {
    const name = TOOL_NAMES[tool];
    if (!this.catalogue.find(tool))
      return `Sorry, ${name} isn't set up on ${speaker.product.name}.`;
    const connection = (await this.connections.of(profile.id)).find((each) => each.tool === tool);
    const hasMailbox = this.catalogue.capabilitiesOf(profile.tools).includes('mail');
    const orOutlook =
      tool === 'gmail' && !hasMailbox && this.catalogue.find('outlook')
        ? `\nOr Outlook: ${connectLink(speaker, 'outlook')}`
        : '';
    return connection && this.connections.isWorking(connection)
      ? `${name} is already connected, as ${connection.accountLabel}.`
      : `Connect ${name} here, and I can use it by text: ${connectLink(speaker, tool)}${orOutlook}`;
  }
}
