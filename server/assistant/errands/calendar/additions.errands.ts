import { Injectable, type OnModuleInit } from '@nestjs/common';
import { TOOL_NAMES, type Tool } from '../../../../common/contracts/integrations.js';
import { during, periodOf, timeOfPeriod } from '../../../integrations/calendar/events.js';
import type { EventTime } from '../../../integrations/capabilities/calendar.js';
import { addDays, after, dateIn, MINUTE, wallClock } from '../../../platform/local-time.js';
import { formatEventTime } from '../../../scheduler/wording/event-times.js';
import { formatSpan } from '../../../language/wording/times.js';
import { Accounts } from '../accounts/accounts.js';
import { reported, type ErrandOutcome } from '../errand-outcome.js';
import { Errands, type ErrandContext } from '../errands.js';
import { keeping } from './calendar-topic.js';
import { CALENDAR, type CalendarErrand } from './calendar.types.js';
import { EventWrites } from './event-writes.js';
import { daysToRead, timeStarting, USUAL_MINUTES } from './find-events.js';
import { FreeTime, gapsByDay, type Commitments } from './free-time.js';
import { keyFor, MeetingLinks } from './meeting-links.js';
import { inMinutesOrHours, nameClashes, nameEvent, titleOf } from './word-events.js';

type AddEvent = CalendarErrand<'ADD_EVENT'>;

/** Puts new events on the calendar: at a given time, or in the first gap. */
@Injectable()
export class AdditionErrands implements OnModuleInit {
  constructor(
    private readonly errands: Errands,
    private readonly accounts: Accounts,
    private readonly freeTime: FreeTime,
    private readonly links: MeetingLinks,
    private readonly writes: EventWrites,
  ) {}

  onModuleInit(): void {
    this.errands.handle(CALENDAR.ADD_EVENT, async (...call) => [await this.add(...call)]);
    this.errands.handle(CALENDAR.BLOCK_TIME, async (...call) => [await this.block(...call)]);
  }

  private async add(errand: AddEvent, context: ErrandContext): Promise<ErrandOutcome> {
    const { date, lastDate, time, minutes } = errand;
    const { profile, speaker } = context;
    const askWhen = (says: string): ErrandOutcome =>
      reported(says, {
        question: keeping({ is: 'when_to_add', errand }, `When is "${titleOf(errand)}"?`),
      });
    if (!date) return askWhen('');
    const when = time
      ? timeStarting(date, time, minutes ?? USUAL_MINUTES, speaker.zone)
      : {
          start: date,
          end: addDays(lastDate && lastDate > date ? lastDate : date, 1),
          isAllDay: true,
        };
    if (periodOf(when, speaker.zone).to <= speaker.now) {
      return askWhen(`${formatEventTime(when, speaker)} has passed.`);
    }
    const known = await this.freeTime.commitments(profile, { first: date, last: addDays(date, 1) });
    return this.create(errand, when, known, context);
  }

  private async block(
    errand: CalendarErrand<'BLOCK_TIME'>,
    context: ErrandContext,
  ): Promise<ErrandOutcome> {
    const { title, minutes } = errand;
    const { profile, speaker } = context;
    const on = daysToRead(errand.on, speaker);
    const known = await this.freeTime.commitments(profile, on);
    // A gap in only some of their calendars may be no gap at all.
    if (known.faults[0]) throw known.faults[0];
    const [gap] = gapsByDay({ ...errand, on }, minutes, known.taken, profile, speaker.now).flat();
    if (!gap) {
      const span = formatSpan(on, dateIn(speaker.now, speaker.zone));
      return reported(
        `I can't find ${inMinutesOrHours(minutes)} free ${span}, so I blocked nothing.`,
      );
    }
    const when = timeOfPeriod({ from: gap.from, to: after(gap.from, minutes * MINUTE) });
    const plain = { lastDate: null, guests: [], link: null, calendar: null };
    const at = wallClock(gap.from, speaker.zone);
    return this.create(
      { action: 'add_event', title, minutes, ...at, ...plain },
      when,
      known,
      context,
    );
  }

  private async create(
    errand: AddEvent,
    when: EventTime,
    known: Commitments,
    context: ErrandContext,
  ): Promise<ErrandOutcome> {
    const { title, guests, link: service, calendar: named } = errand;
    const { speaker } = context;
    const { zone } = speaker;
    const isSame = (other: EventTime & { title: string }): boolean =>
      other.start === when.start && other.title.toLowerCase() === title.toLowerCase();
    const twin = known.events.find(isSame);
    // They may be asking again because we could not tell them that it worked.
    if (twin) return reported(`That's already on your calendar: ${nameEvent(twin, speaker)}.`);

    const naming = (calendar: Tool): AddEvent => ({ ...errand, calendar });
    const target = await this.accounts.pick('calendar', { named, naming }, context);
    if ('says' in target) return target;
    const { tool } = target.connection;
    if (guests.length > 0 && !target.api.editor) {
      return reported(`I can't send invitations from ${TOOL_NAMES[tool]}, so I added nothing.`);
    }

    const titled = { title, ...when };
    const link = service && (await this.links.linkFor(titled, service, target.api, context));
    const event = { ...titled, key: keyFor(titled, context), zone, guests, link };
    const others = when.isAllDay ? [] : known.taken.filter((each) => !isSame(each));
    const clashes = during(others, periodOf(when, zone), zone);
    const note = clashes.length > 0 ? `It overlaps ${nameClashes(clashes, zone)}.` : '';
    return this.writes.submit({ is: 'create', tool, event }, context, note);
  }
}
