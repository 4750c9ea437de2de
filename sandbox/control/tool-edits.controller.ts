import { Body, Controller, HttpCode, Post } from '@nestjs/common';
import { TOOL_NAMES, type Tool } from '../../common/contracts/integrations.js';
import { Connections } from '../../server/integrations/connections.service.js';
import { ApiError, parseInput } from '../../server/platform/http/api-error.js';
import { Public } from '../../server/platform/http/route.js';
import type { Profile } from '../../server/profiles/profile.entity.js';
import { ProfilesService } from '../../server/profiles/profiles.service.js';
import { docWith, sheetWith } from '../google/files-view.js';
import { linkTo } from '../google/files.js';
import { GoogleError } from '../google/google-api.js';
import { ToolStandIns } from '../tool-stand-ins.js';
import { TimeMachine } from './time-machine.js';
import { calendarInput, calendlyInput, fileInput, tasksInput } from './tool-edit-inputs.js';

const OTHER_CALENDARS: Tool[] = ['outlook', 'applecalendar'];

/** Changes what a stand-in holds for someone, as they would on the provider's own site. */
@Public()
@Controller('sandbox/api')
export class ToolEditsController {
  constructor(
    private readonly profiles: ProfilesService,
    private readonly connections: Connections,
    private readonly standIns: ToolStandIns,
    private readonly machine: TimeMachine,
  ) {}

  @Post('calendar')
  @HttpCode(200)
  async addEvents(@Body() body: unknown): Promise<{ added: number }> {
    const { userId, events, calendar } = parseInput(calendarInput, body);
    await this.profiles.get(userId).catch(() => {
      throw new ApiError(404, 'not_found', 'No user has that id.');
    });
    const connections = await this.connections.of(userId);
    const other = connections.find(({ tool }) => OTHER_CALENDARS.includes(tool));
    if (other && !connections.some(({ tool }) => tool === 'googlecalendar')) {
      const why = `This route adds events to Google Calendar, and that user's calendar is ${TOOL_NAMES[other.tool]}. Connect Google Calendar first.`;
      throw new ApiError(409, 'other_calendar', why);
    }
    await this.editAndSync(userId, 'googlecalendar', (owner, profile) => {
      const id = calendar ? `${calendar}@group.calendar.google.com` : owner;
      const held = { owner, id, summary: calendar ?? owner, timeZone: profile.timezone };
      try {
        this.standIns.google.calendar.store.add(held, events);
      } catch (error) {
        if (!(error instanceof GoogleError)) throw error;
        throw new ApiError(400, 'invalid_input', error.message);
      }
    });
    return { added: events.length };
  }

  @Post('calendly')
  @HttpCode(200)
  addToCalendly(@Body() body: unknown): { added: number } {
    const { email, eventTypes, bookings } = parseInput(calendlyInput, body);
    const { store } = this.standIns.calendly;
    for (const type of eventTypes) store.put(email, 'eventTypes', type);
    for (const booking of bookings) store.put(email, 'bookings', booking);
    return { added: eventTypes.length + bookings.length };
  }

  @Post('files')
  @HttpCode(200)
  addFile(@Body() body: unknown): { id: string; link: string } {
    const { email: owner, title, text = '', rows, sharedWith } = parseInput(fileInput, body);
    const contents = rows ? sheetWith(title, owner, rows) : docWith(title, owner, text);
    const file = this.standIns.google.files.add({ ...contents, sharedWith });
    return { id: file.id, link: linkTo(file) };
  }

  @Post('outside-tasks')
  @HttpCode(200)
  async putTasks(@Body() body: unknown): Promise<{ ids: string[] }> {
    const { phone, tool, tasks } = parseInput(tasksInput, body);
    const user = await this.profiles.findByPhone(phone);
    if (!user) throw new ApiError(404, 'not_found', 'No user has that number.');
    const held = this.standIns[tool].tasks;
    const ids = await this.editAndSync(user.id, tool, (owner) => {
      if (tasks.some(({ id, title }) => !title && !held.find(owner, id ?? ''))) {
        throw new ApiError(400, 'invalid_input', 'A new task needs a title.');
      }
      return tasks.map((task) => held.put(owner, task).id);
    });
    return { ids };
  }

  /** Syncs at once, where a live install would take a few minutes to notice. */
  private async editAndSync<Result>(
    profileId: string,
    tool: Tool,
    edit: (account: string, profile: Profile) => Result,
  ): Promise<Result> {
    const result = await this.profiles.withLock(profileId, async (profile) => {
      const connection = (await this.connections.of(profileId)).find((each) => each.tool === tool);
      const edited = edit(connection?.accountLabel ?? profile.email ?? '', profile);
      if (connection) await this.connections.choose(profile, connection, {});
      return edited;
    });
    await this.machine.settle();
    return result;
  }
}
