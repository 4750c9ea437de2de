import { Module, type DynamicModule } from '@nestjs/common';
import { APP_FILTER } from '@nestjs/core';
import { ScheduleModule } from '@nestjs/schedule';
import { LoggerModule } from 'nestjs-pino';
import { Clock } from './clock.js';
import { Database } from './database/database.js';
import { Drain } from './drain.js';
import { HealthController } from './health.controller.js';
import { Heartbeat } from './heartbeat.js';
import { ErrorFilter } from './http/error.filter.js';
import { LiveEvents } from './live-events.js';
import { Relay } from './live/relay.js';
import { loggingOptions } from './logging.js';
import { Metrics } from './metrics.js';
import { QueueReport } from './queue/queue-report.js';
import { Queue } from './queue/queue.js';
import { ReplyPriority } from './reply-priority.js';
import { SETTINGS, type Settings } from './settings.js';

const SERVICES = [Heartbeat, LiveEvents, Metrics, Queue, QueueReport, Relay, ReplyPriority];

@Module({})
export class PlatformModule {
  static with(settings: Settings, clock: Clock, database: Database): DynamicModule {
    return {
      module: PlatformModule,
      global: true,
      imports: [
        LoggerModule.forRoot(loggingOptions(settings)),
        // All periodic work belongs to the workers.
        ScheduleModule.forRoot({ intervals: settings.ROLE !== 'web' }),
      ],
      controllers: [HealthController],
      providers: [
        { provide: SETTINGS, useValue: settings },
        { provide: Clock, useValue: clock },
        { provide: Database, useValue: database },
        { provide: APP_FILTER, useClass: ErrorFilter },
        ...SERVICES,
        Drain,
      ],
      exports: [SETTINGS, Clock, Database, ...SERVICES],
    };
  }
}
