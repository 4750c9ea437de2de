import { Injectable, type OnModuleInit } from '@nestjs/common';
import { TOOL_NAMES } from '../../../../common/contracts/integrations.js';
import { Calendars, type SourcedEvent } from '../../../integrations/calendar/calendars.js';
import { during, periodOf } from '../../../integrations/calendar/events.js';
import type { Calendar, EventTime } from '../../../integrations/capabilities/calendar.js';
import { dateIn, wallClock } from '../../../platform/local-time.js';
import { ifConfirmed } from '../../dialogue/pending.js';
import type { Step } from '../../dialogue/situation.js';
import type { Outcome } from '../../outcome.js';
import { formatEventTime } from '../../../scheduler/wording/event-times.js';
import { reported, type ErrandOutcome } from '../errand-outcome.js';
import { isErrand } from '../errand.js';
import { Errands, type ErrandContext } from '../errands.js';
import { keeping } from './calendar-topic.js';
import { CALENDAR, type CalendarErrand, type Change, type EventRef } from './calendar.types.js';
import { EventWrites } from './event-writes.js';
import { daysToRead, eventsMeant, movedTime } from './find-events.js';
import { FreeTime } from './free-time.js';
import { MeetingLinks } from './meeting-links.js';
import { fromAgenda, nameClashes, nameEvent, titleOf } from './word-events.js';

const MOST_OPTIONS = 5;

function refOf({ tool, calendarId, id }: SourcedEvent): EventRef {
  return { tool, calendarId, id };
}

function quoting(says: string, question?: ErrandOutcome['question']): ErrandOutcome {
  return reported(says, { question, quotesOutsideText: true, isFinal: true });
}

/** Finds the event that a text means, and moves it, cancels it or adds to it. */
@Injectable()
export class ChangeErrands implements OnModuleInit {
  constructor(
    private readonly errands: Errands,
    private readonly calendars: Calendars,
    private readonly freeTime: FreeTime,
    private readonly links: MeetingLinks,
    private readonly writes: EventWrites,
  ) {}

  onModuleInit(): void {
    this.errands.handle(CALENDAR.CHANGE_EVENT, this.changeNamed.bind(this));
    this.errands.handle(CALENDAR.CHANGE_EVENT_OR_ELSE, this.changeOrElse.bind(this));
    this.errands.handle(CALENDAR.CHANGE_CHOSEN_EVENT, async (errand, context) => {
      const { event: ref, change, isConfirmed } = errand;
      const { editor } = await this.writes.open(context.profile, ref.tool);
      const found = editor && (await editor.find(ref));
      if (!editor) return [readOnly(ref)];
      if (!found) return [reported("That event isn't on your calendar any more.")];
      return [await this.apply({ ...found, tool: ref.tool }, change, context, isConfirmed)];
    });
  }

  private async changeNamed(
    { which, change }: CalendarErrand<'CHANGE_EVENT'>,
    context: ErrandContext,
  ): Promise<Outcome[]> {
    const { profile, speaker } = context;
    const agenda = await this.freeTime.commitments(profile, daysToRead(which.on, speaker));
    const events = eventsMeant(which, agenda.events, speaker);
    if (events.length > 0) return [await this.settle(events, null, change, context)];
    const wanted = which.words ? `"${titleOf({ title: which.words })}"` : 'that';
    return [fromAgenda(`I don't see ${wanted} coming up on your calendar.`, agenda, speaker)];
  }

  private async changeOrElse(
    { which, change, task, otherwise }: CalendarErrand<'CHANGE_EVENT_OR_ELSE'>,
    context: ErrandContext,
  ): Promise<Outcome[]> {
    const { profile, speaker } = context;
    const agenda = await this.calendars.read(profile, daysToRead(which.on, speaker));
    const events = eventsMeant(which, agenda.events, speaker);
    if (events.length > 0) return [await this.settle(events, task, change, context)];

    // A calendar that is down must not stop a change to a task, or pass for having no such event.
    const outcomes: Outcome[] = task || !agenda.faults[0] ? [] : [fromAgenda('', agenda, speaker)];
    for (const step of otherwise as Step[]) {
      if (isErrand(step)) outcomes.push(...(await this.errands.run(step, context)));
      else outcomes.push(...('action' in step ? await context.act(step) : [step]));
    }
    return outcomes;
  }

  /** Acts if one thing fits, and otherwise asks which. */
  private async settle(
    events: SourcedEvent[],
    task: string | null,
    change: Change,
    context: ErrandContext,
  ): Promise<ErrandOutcome> {
    const [only, another] = events;
    if (only && !another && !task) return this.apply(only, change, context, false);

    const { speaker, text } = context;
    const offered = events.slice(0, MOST_OPTIONS);
    const lines = [
      ...(task ? [`The task: ${titleOf({ title: task })}`] : []),
      ...offered.map((event) => `${task ? 'The event: ' : ''}${nameEvent(event, speaker)}`),
    ].map((line, index) => `${index + 1}. ${line}\n`);
    const options = offered.map((event) => ({
      event: refOf(event),
      title: titleOf(event),
      ...wallClock(periodOf(event, speaker.zone).from, speaker.zone),
    }));
    const topic = { is: 'which', options, change, taskRequest: task && text.body } as const;
    const question = task && !another ? 'The task, the event or both?' : 'Which one?';
    return quoting(lines.join(''), keeping(topic, question));
  }

  private async apply(
    event: SourcedEvent,
    change: Change,
    context: ErrandContext,
    isConfirmed: boolean,
  ): Promise<ErrandOutcome> {
    const { tool } = event;
    const named = nameEvent(event, context.speaker);
    const calendar = await this.writes.open(context.profile, tool);
    if (!calendar.editor) return readOnly(event);
    if (!event.isOwn) {
      return quoting(
        `Someone else organises ${named}. You can answer them in ${TOOL_NAMES[tool]}.`,
      );
    }
    switch (change.to) {
      case 'move':
      case 'shift':
        return this.move(event, movedTime(event, change, context.speaker.zone), context);
      case 'link':
        return this.link(event, change, calendar, context);
      case 'invite': {
        const known = event.guests.map((guest) => guest.toLowerCase());
        const guests = change.guests.filter((guest) => !known.includes(guest.toLowerCase()));
        if (guests.length === 0) return quoting(`They're already invited to ${named}.`);
        return this.writes.submit({ is: 'change', tool, event, change: { guests } }, context);
      }
      case 'cancel': {
        // With guests, the approval is the confirmation.
        if (isConfirmed || event.guests.length > 0) {
          return this.writes.submit({ is: 'cancel', tool, event }, context);
        }
        const action = 'change_chosen_event';
        const pending = ifConfirmed({ action, event: refOf(event), change, isConfirmed: true });
        return quoting('', { text: `Take ${named} off your calendar?`, ask: 'confirm', pending });
      }
    }
  }

  private async move(
    event: SourcedEvent,
    time: EventTime | null,
    context: ErrandContext,
  ): Promise<ErrandOutcome> {
    const { profile, speaker } = context;
    const { zone } = speaker;
    const askWhen = (says: string): ErrandOutcome =>
      quoting(
        says,
        keeping({ is: 'when_to_move', event: refOf(event) }, 'When should it move to?'),
      );
    if (!time) return askWhen(`That's ${nameEvent(event, speaker)}.`);
    const period = periodOf(time, zone);
    if (period.to <= speaker.now) return askWhen(`${formatEventTime(time, speaker)} has passed.`);
    if (time.start === event.start && time.end === event.end) {
      return askWhen(`It's already then: ${nameEvent(event, speaker)}.`);
    }

    const days = { first: dateIn(period.from, zone), last: dateIn(period.to, zone) };
    const taken = time.isAllDay ? [] : (await this.freeTime.commitments(profile, days)).taken;
    const clashes = during(taken, period, zone).filter(
      ({ title, start }) => title !== event.title || start !== event.start,
    );
    const note = clashes.length > 0 ? `It overlaps ${nameClashes(clashes, zone)}.` : '';
    const write = { is: 'change', tool: event.tool, event, change: { time } } as const;
    return this.writes.submit(write, context, note);
  }

  private async link(
    event: SourcedEvent,
    { service }: Extract<Change, { to: 'link' }>,
    calendar: Calendar,
    context: ErrandContext,
  ): Promise<ErrandOutcome> {
    if (event.joinUrl) return quoting(`${titleOf(event)} already has a link: ${event.joinUrl}`);
    const link = await this.links.linkFor(event, service, calendar, context);
    return this.writes.submit({ is: 'change', tool: event.tool, event, change: { link } }, context);
  }
}

function readOnly({ tool }: EventRef): ErrandOutcome {
  return reported(`I can't change events in ${TOOL_NAMES[tool]}. You'll need to do that there.`);
}
