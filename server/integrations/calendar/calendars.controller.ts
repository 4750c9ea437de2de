import { Controller } from '@nestjs/common';
import { calendarsApi } from '../../../common/contracts/calendars.js';
import type { InputOf, OutputOf } from '../../../common/contracts/endpoint.js';
import { TOOL_NAMES, type Tool } from '../../../common/contracts/integrations.js';
import { chosenCalendars, type CalendarChoice } from '../capabilities/calendar.js';
import type { Connection } from '../connection.entity.js';
import { Connections } from '../connections.service.js';
import { isFault, ToolError } from '../tool-error.js';
import { Toolbox } from '../toolbox.js';
import { ApiError } from '../../platform/http/api-error.js';
import { Input, Route } from '../../platform/http/route.js';
import { CurrentUser } from '../../profiles/current-user.js';
import { Profile } from '../../profiles/profile.entity.js';
import { ProfilesService } from '../../profiles/profiles.service.js';

type Listing = OutputOf<typeof calendarsApi.list>;

@Controller()
export class CalendarsController {
  constructor(
    private readonly toolbox: Toolbox,
    private readonly connections: Connections,
    private readonly profiles: ProfilesService,
  ) {}

  @Route(calendarsApi.list)
  async list(
    @CurrentUser() user: Profile,
    @Input() { tool }: InputOf<typeof calendarsApi.list>,
  ): Promise<Listing> {
    const { connection, choices } = await this.choicesOf(user, tool);
    return view(choices, chosenCalendars(connection.options));
  }

  @Route(calendarsApi.choose)
  async choose(
    @CurrentUser() user: Profile,
    @Input() { tool, ids }: InputOf<typeof calendarsApi.choose>,
  ): Promise<Listing> {
    const { connection, choices } = await this.choicesOf(user, tool);
    if (!ids.every((id) => choices.some((choice) => choice.id === id))) {
      const message = `One of those calendars is not in your ${TOOL_NAMES[tool]}.`;
      throw new ApiError(400, 'invalid_input', message, { fields: { ids: message } });
    }
    const further = choices.filter(({ id, isMain }) => !isMain && ids.includes(id));
    const calendarIds = further.map(({ id }) => id);
    await this.profiles.withLock(user.id, (profile) =>
      this.connections.choose(profile, connection, { calendarIds }),
    );
    return view(choices, calendarIds);
  }

  private async choicesOf(
    user: Profile,
    tool: Tool,
  ): Promise<{ connection: Connection; choices: CalendarChoice[] }> {
    const name = TOOL_NAMES[tool];
    const calendars = await this.toolbox.openAll(user.id, 'calendar');
    const opened = calendars.find(({ connection }) => connection.tool === tool);
    if (!opened?.api.choices) {
      throw new ApiError(404, 'not_found', `You have no calendars to choose from in ${name}.`);
    }
    try {
      return { connection: opened.connection, choices: await opened.api.choices() };
    } catch (error) {
      if (isFault(error, 'missing_scope', 'reconnect')) {
        const message = `To choose calendars, connect ${name} again with every box ticked.`;
        throw new ApiError(409, error.fault, message);
      }
      if (!(error instanceof ToolError)) throw error;
      throw new ApiError(502, 'tool_down', `${name} is not answering. Try again in a few minutes.`);
    }
  }
}

function view(choices: CalendarChoice[], chosen: string[]): Listing {
  return {
    items: choices.map((each) => ({ ...each, counts: each.isMain || chosen.includes(each.id) })),
  };
}
