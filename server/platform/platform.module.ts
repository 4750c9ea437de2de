import { Global, Module, type DynamicModule } from '@nestjs/common';
import { APP_FILTER } from '@nestjs/core';
import { ScheduleModule } from '@nestjs/schedule';
import { TypeOrmModule } from '@nestjs/typeorm';
import { LoggerModule } from 'nestjs-pino';
import type { DataSourceOptions } from 'typeorm';
import { Clock } from './clock.js';
import { Batches } from './database/batches.js';
import { connectAndMigrate, dataSourceOptions } from './database/data-source.js';
import { Database } from './database/database.js';
import { Drain } from './drain.js';
import { HealthController } from './health.controller.js';
import { Heartbeat } from './heartbeat.js';
import { ErrorFilter } from './http/error.filter.js';
import { Journal } from './journal/journal.js';
import { LiveEvents } from './live-events.js';
import { Relay } from './live/relay.js';
import { loggingOptions } from './logging.js';
import { Metrics } from './metrics.js';
import { QueueReport } from './queue/queue-report.js';
import { Queue } from './queue/queue.js';
import { ReplyPriority } from './reply-priority.js';
import { SETTINGS, type Settings } from './settings.js';

const EXPORTED = [
  Batches,
  Database,
  Heartbeat,
  Journal,
  LiveEvents,
  Metrics,
  Queue,
  QueueReport,
  Relay,
  ReplyPriority,
];

@Global()
@Module({
  imports: [
    LoggerModule.forRootAsync({ inject: [SETTINGS], useFactory: loggingOptions }),
    ScheduleModule.forRootAsync({
      inject: [SETTINGS],
      // All periodic work belongs to the workers.
      useFactory: ({ ROLE }: Settings) => ({ intervals: ROLE !== 'web' }),
    }),
    TypeOrmModule.forRootAsync({
      inject: [SETTINGS],
      useFactory: (settings: Settings) => ({
        ...dataSourceOptions(settings),
        autoLoadEntities: true,
        retryAttempts: 0,
      }),
      dataSourceFactory: (options) => connectAndMigrate(options as DataSourceOptions),
    }),
  ],
  controllers: [HealthController],
  providers: [...EXPORTED, Drain, { provide: APP_FILTER, useClass: ErrorFilter }],
  exports: EXPORTED,
})
export class PlatformModule {
  static forRoot(settings: Settings, clock: Clock): DynamicModule {
    return {
      module: PlatformModule,
      providers: [
        { provide: SETTINGS, useValue: settings },
        { provide: Clock, useValue: clock },
      ],
      exports: [SETTINGS, Clock],
    };
  }
}
