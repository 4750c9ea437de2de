import { Injectable } from '@nestjs/common';
import type { Message } from '../../conversations/message.entity.js';
import { MessagesService } from '../../conversations/messages.service.js';
import { Outbox } from '../../conversations/outbox.js';
import type { Worded } from '../../conversations/pending-question.js';
import { MessageLog } from '../../conversations/message-log.js';
import { Clock } from '../../platform/clock.js';
import { elapsed, HOUR } from '../../platform/local-time.js';
import type { Profile } from '../../profiles/profile.entity.js';
import { ProfilesService } from '../../profiles/profiles.service.js';
import { composeReply, type ModelWords } from './compose-reply.js';
import { DISCLOSURE } from '../model/footnotes.js';
import { remark } from '../outcome.js';
import { Speakers } from '../../scheduler/wording/speakers.js';
import type { Turn } from './turn.js';
import { wordReply } from '../wording/word-reply.js';

/** Companion-chatbot laws ask for this at the start of a conversation, and every three hours of it. */
const DISCLOSE_EVERY = 3 * HOUR;
const INTERRUPTED = 'I was cut off after that, so if you asked for more, please send it again.';

/** Ends a turn: the reply and the text's being answered commit together, under the user's lock. */
@Injectable()
export class Replies {
  constructor(
    private readonly profiles: ProfilesService,
    private readonly messages: MessagesService,
    private readonly outbox: Outbox,
    private readonly speakers: Speakers,
    private readonly messageLog: MessageLog,
    private readonly clock: Clock,
  ) {}

  async finish(
    profile: Profile,
    turn: Turn,
    intent: string,
    words: ModelWords | null,
  ): Promise<void> {
    const reply = composeReply(turn.outcomes, words, this.speakers.for(profile));
    const body = words ? await this.withDisclosure(profile, reply.body) : reply.body;
    await this.send(
      profile,
      turn.text,
      { ...reply, body },
      {
        intent: turn.says('crisis') ? 'crisis' : intent,
        isRequired: turn.isOwedReply,
        quotesOutsideText: turn.hasReadOutsideText,
      },
    );
  }

  /** For a turn that broke off. It says what had been stored by then, and does nothing again. */
  giveUp(profile: Profile, text: Message): Promise<void> {
    const { replySoFar } = text;
    const reply = replySoFar
      ? { ...replySoFar, body: `${replySoFar.body}\n${INTERRUPTED}` }
      : wordReply([remark('failed')], this.speakers.for(profile));
    // Where its words came from was not stored with them.
    return this.send(profile, text, reply, { intent: 'failed', quotesOutsideText: !!replySoFar });
  }

  private async withDisclosure(profile: Profile, body: string): Promise<string> {
    const now = this.clock.now();
    if (profile.disclosedAt && elapsed(profile.disclosedAt, now) < DISCLOSE_EVERY) return body;
    await this.profiles.store(profile, { disclosedAt: now });
    return `${body}\n${DISCLOSURE}`;
  }

  private async send(
    profile: Profile,
    text: Message,
    reply: Worded,
    about: { intent: string; isRequired?: boolean; quotesOutsideText?: boolean },
  ): Promise<void> {
    const { intent, isRequired, quotesOutsideText } = about;
    await this.messages.change(
      { ...text },
      { status: 'answered', intent, replySoFar: null, retryAt: null },
    );
    const stored = await this.outbox.add(profile, reply, {
      kind: 'reply',
      purpose: isRequired ? 'required' : 'reply',
      channel: text.channel,
      askedAt: text.createdAt,
      quotesOutsideText,
    });
    this.messageLog.answered(text, stored);
  }
}
