import { Injectable } from '@nestjs/common';
import { storable } from '../../common/contracts/endpoint.js';
import { isAutoReply } from '../language/guard/auto-reply.js';
import { isCrisis } from '../language/guard/crisis.js';
import { isBareKeyword, keywordOf } from '../language/guard/keywords.js';
import { isOptOut } from '../language/guard/opt-out.js';
import { isReaction } from '../language/guard/reaction.js';
import { Clock, realNow } from '../platform/clock.js';
import { Batches } from '../platform/database/batches.js';
import { Database } from '../platform/database/database.js';
import { isErased } from '../platform/erased-profile.js';
import { ApiError } from '../platform/http/api-error.js';
import { Queue } from '../platform/queue/queue.js';
import { ConsentService } from '../profiles/consent.service.js';
import type { Profile } from '../profiles/profile.entity.js';
import { ProfilesService } from '../profiles/profiles.service.js';
import { TAKE_TURN } from './jobs.js';
import { MessageLog } from './message-log.js';
import type { Channel, Message } from './message.entity.js';
import { AUTO_REPLY, MessagesService } from './messages.service.js';
import { Outbox } from './outbox.js';
import { Strangers } from './strangers.js';

export interface InboundText {
  sid: string;
  from: string;
  body: string;
  mediaCount: number;
  /** Twilio's `OptOutType`: it has recognised a keyword, and answered it. */
  carrierKeyword?: string | undefined;
  /** A STOP or START that was found late, after its opposite. It is stored, and does nothing. */
  isOverruled?: boolean;
  /** Its webhook was lost, so it may be older than texts of ours that came before it here. */
  wasMissed?: boolean;
  /** It was answered before a backup was restored. It changes consent, and nothing else. */
  wasAnswered?: boolean;
  /** After a restore: the journal knows of a later change of consent, which stands. */
  keepsConsent?: boolean;
}

interface Incoming extends Omit<InboundText, 'sid' | 'from'> {
  id?: string | undefined;
  sid?: string;
  channel: Channel;
}

/** Takes in what users send. An opt-out takes effect here, as the text is stored. */
@Injectable()
export class Inbox {
  constructor(
    private readonly batches: Batches,
    private readonly database: Database,
    private readonly profiles: ProfilesService,
    private readonly consent: ConsentService,
    private readonly messages: MessagesService,
    private readonly outbox: Outbox,
    private readonly strangers: Strangers,
    private readonly messageLog: MessageLog,
    private readonly queue: Queue,
    private readonly clock: Clock,
  ) {}

  /** A text that has been seen before changes nothing. */
  async receiveText({ sid, from, ...text }: InboundText): Promise<void> {
    const body = storable(text.body);
    const receive = async (profile?: Profile): Promise<void> => {
      if (!(await this.isNew(sid))) return;
      if (profile?.phone === from) await this.take(profile, { ...text, sid, body, channel: 'sms' });
      else if (!text.isOverruled && (!text.wasAnswered || isOptOut(body))) {
        await this.strangers.hear(from, body);
      }
    };
    const ownerId = await this.profiles.idByPhone(from);
    if (!ownerId) return this.database.transaction(receive);
    await this.profiles.withLockInBatch('receive', ownerId, receive).catch((error: unknown) => {
      if (!isErased(error)) throw error;
      return this.database.transaction(receive);
    });
  }

  receiveFromWeb(profileId: string, body: string, id?: string): Promise<Message> {
    return this.profiles.withLock(profileId, async (profile) => {
      const earlier = id ? await this.messages.find(id) : null;
      const message =
        earlier ?? (await this.take(profile, { id, body, channel: 'web', mediaCount: 0 }));
      if (message?.profileId === profileId) return message;
      throw new ApiError(409, 'id_in_use', 'That message id is taken. Please choose another.');
    });
  }

  private isNew(sid: string): Promise<boolean> {
    return this.batches.add('inbound receipts', sid, {
      identity: String,
      run: async (sids) => {
        const { rows } = await this.database.query<{ sid: string }>(
          `INSERT INTO inbound_receipts (sid, received_at) SELECT unnest($1::text[]), $2
           ON CONFLICT DO NOTHING RETURNING sid`,
          [sids, realNow()],
        );
        return sids.map((each) => rows.some((row) => row.sid === each));
      },
    });
  }

  private async take(profile: Profile, text: Incoming): Promise<Message | null> {
    const { id, body, channel, mediaCount } = text;
    const now = this.clock.now();
    const reaction = isReaction(body);
    const isMachine = isFromMachine(text);
    if (!isMachine) {
      await this.profiles.store(profile, {
        lastActiveAt: now,
        wakeAt: now,
        ...(!reaction && { lastTextAt: now }),
        ...(channel === 'sms' && { unreachableAt: null }),
      });
    }

    const isInert = reaction || isMachine || text.isOverruled;
    const consentChange =
      isInert || text.keepsConsent ? null : await this.applyConsent(profile, text);
    const needsAnswer = !isInert && !text.wasAnswered && !answeredByCarrier(text);
    const { seenSeq, hasBacklog } = await this.messages.onArrival(profile.id, channel);
    const message = await this.messages.add({
      ...(id && { id }),
      profileId: profile.id,
      isFromUser: true,
      status: needsAnswer ? 'received' : 'answered',
      channel,
      body,
      mediaCount,
      consentChange,
      intent: isMachine ? AUTO_REPLY : null,
      seenSeq: text.wasMissed ? null : seenSeq,
    });
    if (message) this.messageLog.received(message, text.sid);
    // Whoever answers the text before it goes on to this one.
    if (needsAnswer && !hasBacklog) await this.queue.enqueue(TAKE_TURN, { profileId: profile.id });
    return message;
  }

  private async applyConsent(profile: Profile, text: Incoming): Promise<Message['consentChange']> {
    const keyword = keywordOf(text.body);
    if (text.carrierKeyword === 'STOP' || isOptOut(text.body)) {
      if (profile.optedOutAt) return null;
      await this.consent.optOut(profile, keyword ? 'keyword' : 'plain_words');
      await this.outbox.withdrawAll(profile);
      return 'opted_out';
    }
    if (text.channel === 'web') return null;

    if (!profile.optedOutAt) {
      if (!profile.smsConsent) await this.consent.set(profile, true, 'text');
    } else if (keyword === 'start' || text.carrierKeyword === 'START') {
      await this.consent.optIn(profile);
      return 'opted_in';
    }
    return null;
  }
}

/** An opt-out and words of crisis are heard, whoever seems to have written them. */
function isFromMachine({ channel, body, carrierKeyword }: Incoming): boolean {
  if (channel !== 'sms' || carrierKeyword || !isAutoReply(body)) return false;
  return !isOptOut(body) && !isCrisis(body);
}

function answeredByCarrier({ channel, body, carrierKeyword }: Incoming): boolean {
  const wasAnswered = carrierKeyword === 'STOP' || carrierKeyword === 'HELP';
  return channel === 'sms' && (wasAnswered || isBareKeyword('stop', body));
}
