import { Module } from '@nestjs/common';
import { IntegrationsModule } from '../integrations.module.js';
import { ProfilesModule } from '../../profiles/profiles.module.js';
import { TasksModule } from '../../tasks/tasks.module.js';
import { Imports } from './imports.js';
import { Pushes } from './pushes.js';
import { TaskLinks } from './task-links.js';

@Module({
  imports: [IntegrationsModule, ProfilesModule, TasksModule],
  providers: [Imports, Pushes, TaskLinks],
  exports: [Imports],
})
export class TaskSyncModule {}
