import { Module } from '@nestjs/common';
import { TasksModule } from '../tasks/tasks.module.js';
import { UpcomingController } from './upcoming.controller.js';
import { UpcomingService } from './upcoming.service.js';

@Module({
  imports: [TasksModule],
  controllers: [UpcomingController],
  providers: [UpcomingService],
  exports: [UpcomingService],
})
export class TimetableModule {}
