import { Injectable } from '@nestjs/common';
import { Deliveries, statusFromTwilio } from '../conversations/deliveries.js';
import { InboundSweep } from '../conversations/inbound-sweep.js';
import { Inbox } from '../conversations/inbox.js';
import { keywordOf } from '../language/guard/keywords.js';
import { isOptOut } from '../language/guard/opt-out.js';
import { MessagesService } from '../conversations/messages.service.js';
import { LATE_NOTE } from '../conversations/sender.js';
import { Clock } from '../platform/clock.js';
import { Database } from '../platform/database/database.js';
import { Heartbeat } from '../platform/heartbeat.js';
import { Journal } from '../platform/journal/journal.js';
import { after, SECOND } from '../platform/local-time.js';
import type { Profile } from '../profiles/profile.entity.js';
import { ProfilesService } from '../profiles/profiles.service.js';
import type { ListedText } from '../sms/twilio.client.js';
import { inProductTime, LossNotices, NO_QUESTION } from './loss-notices.js';
import { LostSchedule, type PassedText } from './lost-schedule.js';

/** Twilio's times are cut to whole seconds, and its clock is not ours. */
const SLACK = 2 * SECOND;

/**
 * Learns from Twilio's list what a restored database has missed of one conversation. A user's texts
 * go in order, so whatever came before the last one that we sent has been dealt with.
 */
@Injectable()
export class LostConversations {
  constructor(
    private readonly database: Database,
    private readonly heartbeat: Heartbeat,
    private readonly profiles: ProfilesService,
    private readonly messages: MessagesService,
    private readonly deliveries: Deliveries,
    private readonly inbox: Inbox,
    private readonly journal: Journal,
    private readonly notices: LossNotices,
    private readonly sweep: InboundSweep,
    private readonly schedule: LostSchedule,
    private readonly clock: Clock,
  ) {}

  /** `thread` is newest first. Says whether we had sent a user texts that the database knew nothing of. */
  async catchUp(phone: string, thread: ListedText[], backedUpAt: Date): Promise<boolean> {
    const id = await this.profiles.idByPhone(phone);
    if (!id) {
      await this.takeIn(
        null,
        thread,
        thread.find(({ isInbound }) => !isInbound),
      );
      return false;
    }
    return this.profiles.withLock(id, async (profile) => {
      // Another worker has finished, so the list in hand is out of date.
      if (!(await this.heartbeat.doubt())) return false;
      // One from before the backup, such as the link that a stranger gets, was never stored.
      const lost = (await this.withoutOurOwn(profile, thread)).filter(
        ({ createdAt }) => createdAt >= after(backedUpAt, -SLACK),
      );
      if (lost[0]) await this.restore(profile, thread, lost, lost[0], backedUpAt);
      else await this.takeIn(id, thread, undefined);
      return lost.length > 0;
    });
  }

  /** Settles each waiting text that the list shows to have gone, and returns the rest of what went. */
  private async withoutOurOwn({ id }: Profile, thread: ListedText[]): Promise<ListedText[]> {
    const { rows } = await this.database.query<{ sid: string }>(
      'SELECT twilio_sid AS sid FROM messages WHERE profile_id = $1 AND twilio_sid = ANY($2)',
      [id, thread.map(({ sid }) => sid)],
    );
    const known = new Set(rows.map(({ sid }) => sid));
    const lost = thread.filter(({ sid, isInbound }) => !isInbound && !known.has(sid));

    for (const message of await this.messages.inState(id, 'queued', 'held', 'sending', 'unknown')) {
      const wordings = [message.body, LATE_NOTE + message.body];
      const place = lost.findLastIndex(({ body }) => wordings.includes(body));
      const [match] = place < 0 ? [] : lost.splice(place, 1);
      if (!match) continue;
      const { sid, status, errorCode } = match;
      await this.deliveries.record(message, { sid, errorCode, status: statusFromTwilio(status) });
    }
    return lost;
  }

  private async restore(
    profile: Profile,
    thread: ListedText[],
    lost: ListedText[],
    last: ListedText,
    backedUpAt: Date,
  ): Promise<void> {
    const [from, to] = [
      inProductTime(backedUpAt, this.clock),
      inProductTime(last.createdAt, this.clock),
    ];
    const wasAnswering = await this.closeUnfinished(profile, after(to, SLACK));
    const sent = lost.map(({ body }) => body);
    const passed = await this.schedule.replay(profile, from, after(to, SLACK), sent);
    const hasTalked = await this.takeIn(profile.id, thread, last, async (text) => {
      if (lost.includes(text)) await this.remember(profile, text, passed);
    });

    // Taking in their texts has changed the stored profile.
    const current = await this.profiles.get(profile.id);
    await this.profiles.change(current, { textCount: current.textCount + lost.length });
    if (wasAnswering || hasTalked) await this.notices.tell(current, backedUpAt);
  }

  /** One of ours may have gone in other words. Says whether any was the user's own. */
  private async closeUnfinished({ id }: Profile, until: Date): Promise<boolean> {
    const unfinished = await this.messages.inState(id, 'received', 'queued', 'sending', 'held');
    const overtaken = unfinished.filter((each) => (each.heldUntil ?? each.createdAt) <= until);
    for (const message of overtaken) {
      const status = message.isFromUser ? 'answered' : 'unknown';
      await this.messages.change(message, { status, retryAt: null, replySoFar: null });
    }
    return overtaken.some(({ isFromUser }) => isFromUser);
  }

  /**
   * Goes through a thread in order, storing the texts that we missed. Those before `lastSent` get no
   * answer, and it says whether any of them may have asked for something.
   */
  private async takeIn(
    profileId: string | null,
    thread: ListedText[],
    lastSent: ListedText | undefined,
    onOurs?: (text: ListedText) => Promise<void>,
  ): Promise<boolean> {
    const missed = await this.sweep.missedAmong(thread.filter(({ isInbound }) => isInbound));
    const consentAt = profileId && (await this.journal.lastAt(profileId, 'consent'));
    let wasAnswered = lastSent !== undefined;
    let hasTalked = false;
    for (const listed of thread.toReversed()) {
      if (!listed.isInbound) await onOurs?.(listed);
      if (listed === lastSent) wasAnswered = false;
      const text = missed.find(({ sid }) => sid === listed.sid);
      if (!text) continue;
      // An opt-out that we may never have seen counts all the same.
      const keepsConsent =
        !!consentAt && listed.createdAt <= consentAt && (wasAnswered || !isOptOut(text.body));
      await this.inbox.receiveText({ ...text, wasAnswered, keepsConsent });
      hasTalked ||= wasAnswered && !keywordOf(text.body);
    }
    return hasTalked;
  }

  private async remember({ id }: Profile, text: ListedText, passed: PassedText[]): Promise<void> {
    const planned = passed.find(({ worded }) => worded.body === text.body);
    await this.messages.add({
      profileId: id,
      isFromUser: false,
      channel: 'sms',
      body: text.body,
      status: statusFromTwilio(text.status),
      createdAt: inProductTime(text.createdAt, this.clock),
      kind: planned?.envelope.kind ?? 'reply',
      prompt: planned?.worded.prompt ?? NO_QUESTION,
      // Nothing says any longer where its words came from.
      quotesOutsideText: true,
      twilioSid: text.sid,
      errorCode: text.errorCode,
      attemptedAt: text.createdAt,
    });
  }
}
