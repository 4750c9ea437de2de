import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Calendars } from '../../../integrations/calendar/calendars.js';
import { during, periodOf } from '../../../integrations/calendar/events.js';
import { Catalogue } from '../../../integrations/catalogue.js';
import { addDays, dateIn } from '../../../platform/local-time.js';
import type { Outcome } from '../../outcome.js';
import { clockAt, formatEventTime } from '../../../scheduler/wording/event-times.js';
import { connectLink } from '../../../scheduler/wording/links.js';
import { joinWithAnd, paragraph, sentence } from '../../../language/wording/phrasing.js';
import { formatMoment, formatSpan } from '../../../language/wording/times.js';
import { reported } from '../errand-outcome.js';
import { Errands, type ErrandContext } from '../errands.js';
import { CALENDAR, type CalendarErrand } from './calendar.types.js';
import { DAYS_SEARCHED, daysToRead, eventsMeant, timeStarting } from './find-events.js';
import { FreeTime, gapsByDay } from './free-time.js';
import {
  fromAgenda,
  inMinutesOrHours,
  nameClashes,
  nameEvent,
  titleOf,
  wordAgenda,
  wordGaps,
} from './word-events.js';

/** "Free at 3" means for this long, and a shorter gap is not worth naming. */
const SHORTEST_GAP_MINUTES = 30;
const MOST_DAYS_OF_GAPS = 7;
const MOST_FOUND = 5;

/** Answers questions about the calendar. None of these changes it. */
@Injectable()
export class AgendaErrands implements OnModuleInit {
  constructor(
    private readonly errands: Errands,
    private readonly calendars: Calendars,
    private readonly catalogue: Catalogue,
    private readonly freeTime: FreeTime,
  ) {}

  onModuleInit(): void {
    this.errands.handle(CALENDAR.AGENDA, this.agenda.bind(this));
    this.errands.handle(CALENDAR.FIND_EVENT, this.findEvent.bind(this));
    this.errands.handle(CALENDAR.CHECK_FREE, this.checkFree.bind(this));
    this.errands.handle(CALENDAR.FIND_FREE_TIME, this.findFreeTime.bind(this));
  }

  private async agenda(
    errand: CalendarErrand<'AGENDA'>,
    { profile, speaker, act }: ErrandContext,
  ): Promise<Outcome[]> {
    const on = daysToRead(errand.on, speaker);
    const agenda = await this.calendars.read(profile, on);
    const listed = await act({ action: 'list_tasks', about: null, on });
    if (agenda.answered + agenda.faults.length === 0) {
      const [tool] = this.catalogue.toolsWith('calendar');
      const says = paragraph(
        "Your calendar isn't connected, so I can't see your events.",
        tool && `Connect it here: ${connectLink(speaker, tool)}`,
      );
      return [...listed, reported(says)];
    }
    const tasks = listed.filter((each) => 'tasks' in each && each.tasks.length > 0);
    return [fromAgenda(wordAgenda(agenda, on, speaker), agenda, speaker), ...tasks];
  }

  private async findEvent(
    { words }: CalendarErrand<'FIND_EVENT'>,
    { profile, speaker }: ErrandContext,
  ): Promise<Outcome[]> {
    const agenda = await this.freeTime.commitments(profile, daysToRead(null, speaker));
    const which = { words: words || 'next', on: null, at: null, eitherHalf: false };
    const found = eventsMeant(which, agenda.events, speaker).slice(0, MOST_FOUND);
    const wanted = words ? `"${titleOf({ title: words })}"` : 'a meeting';
    const says =
      found.map((event) => sentence(nameEvent(event, speaker))).join('\n') ||
      `I don't see ${wanted} on your calendar in the next ${DAYS_SEARCHED} days.`;
    return [fromAgenda(says, agenda, speaker)];
  }

  private async checkFree(
    { date, time, minutes }: CalendarErrand<'CHECK_FREE'>,
    { profile, speaker }: ErrandContext,
  ): Promise<Outcome[]> {
    const { now, zone } = speaker;
    const asked = timeStarting(date, time, minutes ?? SHORTEST_GAP_MINUTES, zone);
    const period = periodOf(asked, zone);
    const agenda = await this.freeTime.commitments(profile, {
      first: date,
      last: addDays(date, 1),
    });
    const when = minutes ? formatEventTime(asked, speaker) : formatMoment(period.from, zone, now);
    const clashes = during(agenda.taken, period, zone);
    if (clashes.length > 0) {
      return [fromAgenda(`You're busy ${when}: ${nameClashes(clashes, zone)}.`, agenda, speaker)];
    }

    const next = agenda.taken.find(
      ({ start }) => new Date(start) >= period.to && dateIn(new Date(start), zone) === date,
    );
    const allDay = during(agenda.events, period, zone).filter(({ isAllDay }) => isAllDay);
    const says = paragraph(
      agenda.faults.length > 0
        ? `I see nothing ${when} on the calendars I could read.`
        : `You're free ${when}.`,
      next && `Next is ${titleOf(next)} at ${clockAt(new Date(next.start), zone)}.`,
      allDay[0] && sentence(`All day: ${joinWithAnd(allDay.slice(0, MOST_FOUND).map(titleOf))}`),
    );
    return [fromAgenda(says, agenda, speaker)];
  }

  private async findFreeTime(
    errand: CalendarErrand<'FIND_FREE_TIME'>,
    { profile, speaker }: ErrandContext,
  ): Promise<Outcome[]> {
    const on = daysToRead(errand.on, speaker);
    const minutes = errand.minutes ?? SHORTEST_GAP_MINUTES;
    const agenda = await this.freeTime.commitments(profile, on);
    const days = gapsByDay({ ...errand, on }, minutes, agenda.taken, profile, speaker.now)
      .filter((gaps) => gaps.length > 0)
      .slice(0, MOST_DAYS_OF_GAPS);
    const length = inMinutesOrHours(minutes);
    const lead = agenda.faults.length > 0 ? 'On the calendars I could read, you are' : "You're";
    const says =
      days.length > 0
        ? `${lead} free${errand.minutes ? ` for ${length} or more` : ''}:\n${wordGaps(days, speaker)}`
        : `I can't find ${length} free ${formatSpan(on, dateIn(speaker.now, speaker.zone))}.`;
    return [fromAgenda(says, agenda, speaker)];
  }
}
