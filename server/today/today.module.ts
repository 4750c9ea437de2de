import { Module } from '@nestjs/common';
import { TasksModule } from '../tasks/tasks.module.js';
import { TodayController } from './today.controller.js';
import { TodayService } from './today.service.js';

@Module({ imports: [TasksModule], controllers: [TodayController], providers: [TodayService] })
export class TodayModule {}
