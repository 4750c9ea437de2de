import { Injectable } from '@nestjs/common';
import { PinoLogger } from 'nestjs-pino';
import type { MessageStatus } from '../../common/contracts/conversations.js';
import { Clock } from '../platform/clock.js';
import { Database } from '../platform/database/database.js';
import { elapsed, SECOND } from '../platform/local-time.js';
import { Metrics } from '../platform/metrics.js';
import type { Message } from './message.entity.js';

/** A text that is lost gets a warning instead, from `Deliveries`. */
const LINES: Partial<Record<MessageStatus, string>> = {
  delivered: 'Text delivered',
  unknown: 'Text stepped aside',
  held: 'Text held',
  skipped: 'Text skipped',
  web_only: 'Text kept to the web',
};

/** One log line, of ids alone, and the metrics for each stage of a text. Each waits for its commit. */
@Injectable()
export class MessageLog {
  constructor(
    private readonly database: Database,
    private readonly metrics: Metrics,
    private readonly clock: Clock,
  ) {}

  received({ id, profileId, channel }: Message, sid: string | undefined): void {
    this.database.afterCommit(() => {
      this.metrics.textsIn.inc({ channel });
      log('Text received', { messageId: id, profileId, sid });
    });
  }

  answered({ id, profileId, createdAt }: Message, reply: Message | null): void {
    this.database.afterCommit(() => {
      const ms = elapsed(createdAt, this.clock.now());
      this.metrics.turnSeconds.observe(ms / SECOND);
      log('Text answered', { messageId: id, profileId, replyId: reply?.id, ms });
    });
  }

  sent({ id, profileId, kind, askedAt }: Message, sid: string): void {
    if (askedAt) this.metrics.replySeconds.observe(elapsed(askedAt, this.clock.now()) / SECOND);
    log('Text sent', { messageId: id, profileId, kind, sid });
  }

  /** For one of our texts that has just been stored, or has moved on. */
  reached({ id, profileId, kind, status, reason }: Message): void {
    this.database.afterCommit(() => {
      this.metrics.textsOut.inc({ kind: kind ?? 'other', status });
      if (status === 'unknown') this.metrics.unknownSends.inc();
      const line = LINES[status];
      if (line) log(line, { messageId: id, profileId, ...(reason && { reason }) });
    });
  }
}

/** Not Nest's logger: a batch of many users' texts would be put down to the request that began it. */
function log(line: string, fields: object): void {
  PinoLogger.root.info(fields, line);
}
