import { Body, Controller, HttpCode, Post } from '@nestjs/common';
import { z } from 'zod';
import { ApiError, parseInput } from '../../server/platform/http/api-error.js';
import { Public } from '../../server/platform/http/route.js';
import { ProfilesService } from '../../server/profiles/profiles.service.js';
import { ToolStandIns } from '../tool-stand-ins.js';
import { phone } from './phone-input.js';
import { ProviderEdits } from './provider-edits.js';

const taskSchema = z
  .object({
    id: z.string().regex(/^[\w-]{1,64}$/),
    title: z.string().trim().min(1).max(500),
    due: z.union([z.iso.date(), z.iso.datetime({ local: true })]).nullable(),
    state: z.enum(['open', 'done', 'deleted', 'reassigned']),
    everyDays: z.int().min(1).max(366),
    team: z.string().min(1).max(50),
  })
  .partial();
const inputSchema = z.object({
  phone,
  tool: z.enum(['todoist', 'linear']),
  tasks: z.array(taskSchema),
});

/** Adds and changes tasks, as their owner would in Todoist's or Linear's own app. */
@Public()
@Controller('sandbox/api/outside-tasks')
export class TaskSyncController {
  constructor(
    private readonly profiles: ProfilesService,
    private readonly standIns: ToolStandIns,
    private readonly edits: ProviderEdits,
  ) {}

  @Post()
  @HttpCode(200)
  async put(@Body() body: unknown): Promise<{ ids: string[] }> {
    const { phone: number, tool, tasks } = parseInput(inputSchema, body);
    const user = await this.profiles.findByPhone(number);
    if (!user) throw new ApiError(404, 'not_found', 'No user has that number.');
    const held = this.standIns[tool].tasks;
    const ids = await this.edits.apply(user.id, tool, (owner) => {
      if (tasks.some(({ id, title }) => !title && !held.find(owner, id ?? ''))) {
        throw new ApiError(400, 'invalid_input', 'A new task needs a title.');
      }
      return tasks.map((task) => held.put(owner, task).id);
    });
    return { ids };
  }
}
