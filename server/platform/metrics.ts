import { Injectable } from '@nestjs/common';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import { QueueReport } from './queue/queue-report.js';
import { InjectSettings, type Settings } from './settings.js';

const PREFIX = 'followthrough_';
const BUCKETS_IN_SECONDS = [0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 20, 60, 300];

/** Counters and histograms are this process's own. Gauges are read from the database when scraped. */
@Injectable()
export class Metrics {
  readonly registry = new Registry();

  readonly textsIn = this.counter('texts_in_total', 'Texts from users', ['channel']);
  readonly textsOut = this.counter('texts_out_total', 'Our texts that have reached each status', [
    'kind',
    'status',
  ]);
  readonly unknownSends = this.counter('unknown_sends_total', 'Sends that had to step aside', []);
  readonly limitedTexts = this.counter('limited_texts_total', 'Texts over a daily limit', [
    'limit',
  ]);
  readonly modelCalls = this.counter('model_calls_total', 'Calls to the model', ['outcome']);
  readonly turnSeconds = this.histogram('turn_seconds', 'From a text to its reply being stored');
  readonly replySeconds = this.histogram('reply_seconds', 'From a text to Twilio taking its reply');
  readonly modelSeconds = this.histogram('model_seconds', 'How long the model took to answer');

  private readonly queueWaiting = this.gauge('queue_waiting', 'Jobs that are ready', ['job']);
  private readonly queueDelay = this.gauge('queue_delay_seconds', 'The oldest ready job', ['job']);
  private readonly tickLag = this.gauge('tick_lag_seconds', 'How overdue the next user is', []);
  private readonly databaseUp = this.gauge('database_up', 'Whether the gauges could be read', []);
  private secondsOverdue?: () => Promise<number>;

  constructor(
    private readonly queue: QueueReport,
    @InjectSettings() settings: Settings,
  ) {
    if (settings.METRICS_TOKEN) collectDefaultMetrics({ register: this.registry });
  }

  readTickLagFrom(secondsOverdue: () => Promise<number>): void {
    this.secondsOverdue = secondsOverdue;
  }

  /** It answers while the database is down, which is when it is most wanted. */
  async scrape(): Promise<string> {
    const read = await Promise.all([this.queue.backlog(), this.secondsOverdue?.()]).catch(
      () => null,
    );
    const [backlog = [], lag = NaN] = read ?? [];
    this.databaseUp.set(read ? 1 : 0);
    this.tickLag.set(lag);
    this.queueWaiting.reset();
    this.queueDelay.reset();
    for (const { name, waiting, delaySeconds } of backlog) {
      this.queueWaiting.set({ job: name }, waiting);
      this.queueDelay.set({ job: name }, delaySeconds);
    }
    return this.registry.metrics();
  }

  private counter<Label extends string>(
    name: string,
    help: string,
    labelNames: Label[],
  ): Counter<Label> {
    return new Counter({ ...this.named(name, help), labelNames });
  }

  private gauge<Label extends string>(
    name: string,
    help: string,
    labelNames: Label[],
  ): Gauge<Label> {
    return new Gauge({ ...this.named(name, help), labelNames });
  }

  private histogram(name: string, help: string): Histogram {
    return new Histogram({ ...this.named(name, help), buckets: BUCKETS_IN_SECONDS });
  }

  private named(name: string, help: string): { name: string; help: string; registers: Registry[] } {
    return { name: PREFIX + name, help, registers: [this.registry] };
  }
}
