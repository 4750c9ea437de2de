import { Injectable, type OnModuleInit } from '@nestjs/common';
import { createHash } from 'node:crypto';
import { TOOL_NAMES } from '../../../../common/contracts/integrations.js';
import { periodOf, timeOfPeriod } from '../../../integrations/calendar/events.js';
import type { Calendar, MeetingLink } from '../../../integrations/capabilities/calendar.js';
import type { Meetings } from '../../../integrations/capabilities/meetings.js';
import { ToolError } from '../../../integrations/tool-error.js';
import { Toolbox } from '../../../integrations/toolbox.js';
import { after, MINUTE } from '../../../platform/local-time.js';
import { formatEventTime } from '../../../scheduler/wording/event-times.js';
import { reported, type ErrandOutcome } from '../errand-outcome.js';
import { Errands, type ErrandContext } from '../errands.js';
import { CALENDAR, type CalendarErrand, type Service } from './calendar.types.js';
import { timeStarting, USUAL_MINUTES } from './find-events.js';
import type { Titled } from './word-events.js';

const INSTANT_CALL = 30 * MINUTE;

/** The same for the same text and event, so that a provider can tell a repeat. */
export function keyFor({ title, start }: Titled, { text }: ErrandContext): string {
  return createHash('sha256').update(`${text.id} ${start} ${title}`).digest('hex').slice(0, 32);
}

/** Video links, alone or for an event. */
@Injectable()
export class MeetingLinks implements OnModuleInit {
  constructor(
    private readonly errands: Errands,
    private readonly toolbox: Toolbox,
  ) {}

  onModuleInit(): void {
    this.errands.handle(CALENDAR.MAKE_MEETING_LINK, async ({ service }, context) => {
      const { now } = context.speaker;
      const meetings = await this.open(service, context);
      const name = TOOL_NAMES[meetings.service];
      const time = timeOfPeriod({ from: now, to: after(now, INSTANT_CALL) });
      const url = await create(meetings, { title: `${name} call`, ...time }, context);
      return [reported(`Here's your ${name} link: ${url}`)];
    });
    this.errands.handle(CALENDAR.SCHEDULE_CALL, async (...call) => [await this.schedule(...call)]);
  }

  /** The calendar's own kind of link if that will do, and otherwise one made elsewhere. */
  async linkFor(
    event: Titled,
    service: Service,
    { meetingService }: Calendar,
    context: ErrandContext,
  ): Promise<MeetingLink> {
    if (meetingService && (service === 'any' || service === meetingService)) return 'own';
    return { url: await create(await this.open(service, context), event, context) };
  }

  /** For a user with no calendar to put the call on. */
  private async schedule(
    { service, title, date, time, minutes }: CalendarErrand<'SCHEDULE_CALL'>,
    context: ErrandContext,
  ): Promise<ErrandOutcome> {
    const { speaker } = context;
    const when = timeStarting(date, time, minutes ?? USUAL_MINUTES, speaker.zone);
    const inWords = formatEventTime(when, speaker);
    if (new Date(when.end) <= speaker.now) {
      return reported(`${inWords} has passed, so I set nothing up.`);
    }
    const meetings = await this.open(service, context);
    const url = await create(meetings, { title, ...when }, context);
    const name = TOOL_NAMES[meetings.service];
    return reported(
      `Your ${name} call is set for ${inWords}. Nobody is invited yet, so share this link: ${url}`,
    );
  }

  private async open(service: Service, { profile }: ErrandContext): Promise<Meetings> {
    const fitting = (await this.toolbox.openAll(profile.id, 'meetings')).filter(
      ({ api }) => service === 'any' || api.service === service,
    );
    const opened = fitting.find(({ connection }) => !connection.needsReconnect) ?? fitting[0];
    if (!opened) throw new ToolError(service === 'any' ? 'googlemeet' : service, 'not_connected');
    return opened.api;
  }
}

function create(meetings: Meetings, event: Titled, context: ErrandContext): Promise<string> {
  const { zone } = context.speaker;
  const { from: start, to: end } = periodOf(event, zone);
  return meetings.create({ key: keyFor(event, context), title: event.title, start, end, zone });
}
