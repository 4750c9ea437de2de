import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { ConversationsModule } from '../../conversations/conversations.module.js';
import { ProfilesModule } from '../../profiles/profiles.module.js';
import { Fact } from './fact.entity.js';
import { MemoryController } from './memory.controller.js';
import { MemoryService } from './memory.service.js';
import { Summary } from './summary.entity.js';

@Module({
  imports: [TypeOrmModule.forFeature([Fact, Summary]), ConversationsModule, ProfilesModule],
  controllers: [MemoryController],
  providers: [MemoryService],
  exports: [MemoryService],
})
export class MemoryModule {}
