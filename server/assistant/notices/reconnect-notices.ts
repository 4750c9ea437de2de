import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Outbox } from '../../conversations/outbox.js';
import { ASK_TO_RECONNECT } from '../../integrations/jobs.js';
import { Queue } from '../../platform/queue/queue.js';
import { ProfilesService } from '../../profiles/profiles.service.js';
import { Speakers } from '../../scheduler/wording/speakers.js';
import { wordFault } from '../commands/word-fault.js';

/** Texts the link that mends a tool which has stopped working. */
@Injectable()
export class ReconnectNotices implements OnModuleInit {
  constructor(
    private readonly profiles: ProfilesService,
    private readonly speakers: Speakers,
    private readonly outbox: Outbox,
    private readonly queue: Queue,
  ) {}

  async onModuleInit(): Promise<void> {
    await this.queue.work(ASK_TO_RECONNECT, ({ profileId, tool, onceKey }) =>
      this.profiles.withLock(profileId, async (profile) => {
        const body = wordFault({ tool, fault: 'reconnect' }, this.speakers.for(profile));
        const envelope = { kind: 'notice', purpose: 'notice', onceKey } as const;
        await this.outbox.add(profile, { body, prompt: null }, envelope);
      }),
    );
  }
}
