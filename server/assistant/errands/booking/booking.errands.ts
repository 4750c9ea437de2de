import { Injectable, type OnModuleInit } from '@nestjs/common';
import type { Bookings, EventType } from '../../../integrations/capabilities/bookings.js';
import { ToolError } from '../../../integrations/tool-error.js';
import { Toolbox } from '../../../integrations/toolbox.js';
import { paragraph } from '../../../language/wording/phrasing.js';
import { shorten } from '../../../language/wording/titles.js';
import { reported, type ErrandOutcome } from '../errand-outcome.js';
import { Errands, type ErrandContext } from '../errands.js';
import { BOOKING, type Offer, type Wanted } from './booking.types.js';
import { typesMeant } from './choose-event-type.js';

const MOST_LISTED = 6;
const TITLE_LENGTH = 60;
const NO_TYPES =
  'Your Calendly has no event type that can be booked. Turn one on there, then ask me again.';
const NONE_FITS = 'None of your Calendly event types fits that.';

type Named = Omit<EventType, 'url'>;

/** Gives the user a link to pass on. It never sends one to anybody else. */
@Injectable()
export class BookingErrands implements OnModuleInit {
  constructor(
    private readonly errands: Errands,
    private readonly toolbox: Toolbox,
  ) {}

  onModuleInit(): void {
    this.errands.handle(BOOKING.GET_LINK, async (wanted, context) => [
      await usualLink(wanted, await this.open(context)),
    ]);
    this.errands.handle(BOOKING.MAKE_SINGLE_USE_LINK, async (wanted, context) => [
      await singleUseOrAsk(wanted, await this.open(context)),
    ]);
    this.errands.handle(BOOKING.MAKE_CHOSEN_LINK, async (type, context) => [
      await singleUseLink(type, await this.open(context)),
    ]);
  }

  private async open({ profile }: ErrandContext): Promise<Bookings> {
    const [opened] = await this.toolbox.openAll(profile.id, 'bookings');
    if (!opened) throw new ToolError('calendly', 'not_connected');
    return opened.api;
  }
}

async function usualLink(wanted: Wanted, bookings: Bookings): Promise<ErrandOutcome> {
  const all = await bookings.eventTypes();
  if (all.length === 0) return reported(NO_TYPES);
  const fitting = typesMeant(wanted, all);
  const [only, another] = fitting;
  if (only && !another) return quoting(`Here's your link for ${name(only)}: ${only.url}`);

  const page = `Your Calendly page: ${await bookings.pageUrl()}`;
  const rows = listed(only ? fitting : all, (type) => `- ${name(type)}: ${type.url}`);
  return quoting(`${paragraph(!only && NONE_FITS, page)}\n${rows}`);
}

async function singleUseOrAsk(wanted: Wanted, bookings: Bookings): Promise<ErrandOutcome> {
  const all = await bookings.eventTypes();
  if (all.length === 0) return reported(NO_TYPES);
  const fitting = typesMeant(wanted, all);
  const [only, another] = fitting;
  if (only && !another) return singleUseLink(only, bookings);

  const offered = only ? fitting : all;
  const rows = listed(offered, (type, index) => `${index + 1}. ${name(type)}`);
  const pending: Offer = {
    eventTypes: offered
      .slice(0, MOST_LISTED)
      .map(({ id, title, minutes }) => ({ id, title, minutes })),
  };
  const question = { text: 'Which one is the link for?', ask: 'errand', pending } as const;
  return quoting(`${only ? '' : `${NONE_FITS}\n`}${rows}\n`, question);
}

async function singleUseLink(type: Named, bookings: Bookings): Promise<ErrandOutcome> {
  const url = await bookings.singleUseLink(type.id);
  return quoting(`Here's a link for ${name(type)} that works for one booking: ${url}`);
}

function listed(types: EventType[], row: (type: EventType, index: number) => string): string {
  const hidden = types.length - MOST_LISTED;
  const more = hidden > 0 ? [`...and ${hidden} more. Ask for one by its name.`] : [];
  return [...types.slice(0, MOST_LISTED).map(row), ...more].join('\n');
}

function name({ title, minutes }: Named): string {
  const short = shorten(title, TITLE_LENGTH);
  return short.includes(String(minutes)) ? short : `${short} (${minutes} min)`;
}

/** A team's admin can name an event type, and a model must not respell a link. */
function quoting(says: string, question?: ErrandOutcome['question']): ErrandOutcome {
  return reported(says, { question, quotesOutsideText: true, isFinal: true });
}
