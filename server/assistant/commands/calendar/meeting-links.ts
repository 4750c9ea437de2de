import { Injectable } from '@nestjs/common';
import { createHash } from 'node:crypto';
import { periodOf } from '../../../integrations/calendar/events.js';
import type { Calendar, MeetingLink } from '../../../integrations/capabilities/calendar.js';
import type { Meetings } from '../../../integrations/capabilities/meetings.js';
import { ToolError } from '../../../integrations/tool-error.js';
import { Toolbox } from '../../../integrations/toolbox.js';
import type { CommandContext } from '../command.js';
import type { Service } from './inputs.js';
import type { Titled } from './word-events.js';

/** The same for the same text and event, so that a provider can tell a repeat. */
export function keyFor({ title, start }: Titled, { text }: CommandContext): string {
  return createHash('sha256').update(`${text.id} ${start} ${title}`).digest('hex').slice(0, 32);
}

/** Video links, alone or for an event. */
@Injectable()
export class MeetingLinks {
  constructor(private readonly toolbox: Toolbox) {}

  /** The calendar's own kind of link if that will do, and otherwise one made elsewhere. */
  async linkFor(
    event: Titled,
    service: Service,
    { meetingService }: Calendar,
    context: CommandContext,
  ): Promise<MeetingLink> {
    if (meetingService && (service === 'any' || service === meetingService)) return 'own';
    return { url: await createMeeting(await this.open(service, context), event, context) };
  }

  async open(service: Service, { profile }: CommandContext): Promise<Meetings> {
    const fitting = (await this.toolbox.openAll(profile.id, 'meetings')).filter(
      ({ api }) => service === 'any' || api.service === service,
    );
    const opened = fitting.find(({ connection }) => !connection.needsReconnect) ?? fitting[0];
    if (!opened) throw new ToolError(service === 'any' ? 'googlemeet' : service, 'not_connected');
    return opened.api;
  }
}

export function createMeeting(
  meetings: Meetings,
  event: Titled,
  context: CommandContext,
): Promise<string> {
  const { zone } = context.speaker;
  const { from: start, to: end } = periodOf(event, zone);
  return meetings.create({ key: keyFor(event, context), title: event.title, start, end, zone });
}
