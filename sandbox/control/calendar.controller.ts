import { Body, Controller, HttpCode, Post } from '@nestjs/common';
import { z } from 'zod';
import { TOOL_NAMES, type Tool } from '../../common/contracts/integrations.js';
import { Connections } from '../../server/integrations/connections.service.js';
import { ApiError, parseInput } from '../../server/platform/http/api-error.js';
import { Public } from '../../server/platform/http/route.js';
import { ProfilesService } from '../../server/profiles/profiles.service.js';
import { GoogleError } from '../google/google-api.js';
import { ToolStandIns } from '../tool-stand-ins.js';
import { ProviderEdits } from './provider-edits.js';

const MOST_EVENTS = 5000;
const OTHER_CALENDARS: Tool[] = ['outlook', 'applecalendar'];

const text = z.string().optional();
const time = z.object({ date: text, dateTime: text, timeZone: text }).optional();
const person = z.looseObject({ email: text });
const eventSchema = z.looseObject({
  id: z.string().min(1).optional(),
  summary: text,
  location: text,
  start: time,
  end: time,
  originalStartTime: time,
  recurrence: z.array(z.string()).optional(),
  organizer: person.optional(),
  attendees: z.array(person).optional(),
});
const inputSchema = z.object({
  userId: z.uuid(),
  events: z.array(eventSchema).max(MOST_EVENTS),
  /** The name of a further calendar, which is made on first use. */
  calendar: z.string().min(1).max(100).optional(),
});

@Public()
@Controller('sandbox/api/calendar')
export class CalendarController {
  constructor(
    private readonly profiles: ProfilesService,
    private readonly connections: Connections,
    private readonly standIns: ToolStandIns,
    private readonly edits: ProviderEdits,
  ) {}

  @Post()
  @HttpCode(200)
  async add(@Body() body: unknown): Promise<{ added: number }> {
    const { userId, events, calendar } = parseInput(inputSchema, body);
    await this.profiles.get(userId).catch(() => {
      throw new ApiError(404, 'not_found', 'No user has that id.');
    });
    const connections = await this.connections.of(userId);
    const other = connections.find(({ tool }) => OTHER_CALENDARS.includes(tool));
    if (other && !connections.some(({ tool }) => tool === 'googlecalendar')) {
      const why = `This route adds events to Google Calendar, and that user's calendar is ${TOOL_NAMES[other.tool]}. Connect Google Calendar first.`;
      throw new ApiError(409, 'other_calendar', why);
    }
    await this.edits.apply(userId, 'googlecalendar', (owner, profile) => {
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
}
