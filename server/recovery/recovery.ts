import {
  Injectable,
  Logger,
  type OnApplicationBootstrap,
  type OnModuleDestroy,
} from '@nestjs/common';
import { Interval } from '@nestjs/schedule';
import { setTimeout as sleep } from 'node:timers/promises';
import { InjectRepository } from '@nestjs/typeorm';
import type { Repository } from 'typeorm';
import { TriggerRun } from '../admin/trigger/trigger-run.entity.js';
import { LostCustomers } from '../billing/lost-customers.js';
import { LIST_OVERLAP } from '../conversations/inbound-sweep.js';
import { ANSWER_STRANGER } from '../conversations/jobs.js';
import { DraftsService } from '../integrations/drafts/drafts.service.js';
import { PeriodicJob } from '../platform/periodic-job.js';
import { Heartbeat, type Doubt } from '../platform/heartbeat.js';
import { Journal } from '../platform/journal/journal.js';
import { after, SECOND } from '../platform/local-time.js';
import { Queue } from '../platform/queue/queue.js';
import { InjectSettings, type Settings } from '../platform/settings.js';
import { TwilioClient, type ListedText } from '../sms/twilio.client.js';
import { LostConversations } from './lost-conversations.js';
import { LostEntries } from './lost-entries.js';

/** A short catch-up is over before the first request. A long one must not keep the site down. */
const LONGEST_WAIT_AT_START = 3 * SECOND;

/** Brings a restored database up to date with the journal, Stripe and Twilio, and only then lets the workers go. */
@Injectable()
export class Recovery implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly log = new Logger(Recovery.name);
  private readonly job = new PeriodicJob(
    'Catching up with Twilio and Stripe, for which sending is held,',
    () => this.catchUp(),
  );
  /** Kept for the timer, since nothing is logged until the server has started. */
  private outcome: (Doubt & { usersBehind: number }) | null = null;
  /** The doubt for which the journal and Stripe have been read, while Twilio is tried again. */
  private preparedFor: number | null = null;

  constructor(
    @InjectRepository(TriggerRun) private readonly runs: Repository<TriggerRun>,
    private readonly heartbeat: Heartbeat,
    private readonly journal: Journal,
    private readonly entries: LostEntries,
    private readonly customers: LostCustomers,
    private readonly conversations: LostConversations,
    private readonly drafts: DraftsService,
    private readonly twilio: TwilioClient,
    private readonly queue: Queue,
    @InjectSettings() private readonly settings: Settings,
  ) {}

  async onApplicationBootstrap(): Promise<void> {
    // In every role, and before it listens: a cookie must not open an erased account or a sent draft.
    await this.applyJournal(await this.heartbeat.doubt());
    if (!this.heartbeat.isHolding) return;
    await Promise.race([this.job.run(), sleep(LONGEST_WAIT_AT_START, null, { ref: false })]);
  }

  @Interval(LONGEST_WAIT_AT_START + SECOND)
  async catchUpIfHolding(): Promise<void> {
    if (this.heartbeat.isHolding) await this.job.run();
    if (!this.outcome) return;
    const level = this.outcome.isCopy || this.outcome.usersBehind > 0 ? 'warn' : 'log';
    this.log[level](this.outcome, 'Caught up with Twilio, and sending again');
    this.outcome = null;
  }

  onModuleDestroy(): Promise<void> {
    return this.job.stop();
  }

  /** It can be cut short and run again, and by several workers at once. */
  private async catchUp(): Promise<void> {
    const doubt = await this.heartbeat.doubt();
    if (!doubt) return this.heartbeat.beat();
    if (this.preparedFor !== doubt.since.getTime()) {
      await this.applyJournal(doubt);
      await this.catchUpWithStripe(doubt);
      this.preparedFor = doubt.since.getTime();
    }

    const listed = await this.twilio.textsSince(after(doubt.since, -LIST_OVERLAP));
    let usersBehind = 0;
    for (const [phone, texts] of byPhone(listed, this.settings.TWILIO_PHONE_NUMBER)) {
      if (this.job.isStopped || !this.heartbeat.isHolding) return;
      if (!(await this.conversations.catchUp(phone, texts, doubt.since))) continue;
      // A snapshot gives itself away only now.
      if (usersBehind++ === 0) await this.forgetWhatLeavesNoTrace();
    }
    await this.heartbeat.resume();
    this.queue.poll();
    this.outcome = { ...doubt, usersBehind };
  }

  private async applyJournal(doubt: Doubt | null): Promise<void> {
    const missing = await this.journal.missing();
    if (doubt?.isCopy || missing.length > 0) await this.forgetWhatLeavesNoTrace();
    await this.entries.apply(missing);
  }

  /** Before Twilio's list, since someone's plan decides what they were sent. */
  private async catchUpWithStripe({ isCopy }: Doubt): Promise<void> {
    try {
      await this.customers.catchUp();
    } catch (error) {
      if (isCopy) throw error;
      // Most likely only a restart, after which Stripe's outage must not hold up reminders.
      await this.customers.catchUpLater();
    }
  }

  /** Nothing says whether these went after the backup, so they never go. */
  private async forgetWhatLeavesNoTrace(): Promise<void> {
    await this.drafts.doubtAllOpen();
    await this.queue.dropWaiting(ANSWER_STRANGER);
    await this.runs.update({ isFinished: false }, { isFinished: true, afterId: null });
  }
}

function byPhone(listed: readonly ListedText[], ourNumber: string): Map<string, ListedText[]> {
  const threads = new Map<string, ListedText[]>();
  for (const text of listed) {
    // The account may have other numbers, which are not ours to answer.
    if (text.isInbound && text.to !== ourNumber) continue;
    const phone = text.isInbound ? text.from : text.to;
    const thread = threads.get(phone) ?? [];
    thread.push(text);
    threads.set(phone, thread);
  }
  return threads;
}
