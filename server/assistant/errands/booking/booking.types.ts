import { z } from 'zod';
import { userText } from '../../../../common/contracts/endpoint.js';
import { errandType } from '../errand-type.js';

export const LONGEST_WORDS = 200;

const wanted = z.object({
  words: userText
    .max(LONGEST_WORDS)
    .describe("Part of the event type's name. Empty if they named none."),
  minutes: z.int().min(1).nullable().describe('Its length, if they said.'),
});
export type Wanted = z.infer<typeof wanted>;

/** What each number means, after "Which one?". */
export const offerSchema = z.object({
  eventTypes: z.array(z.object({ id: z.string(), title: z.string(), minutes: z.number() })),
});
export type Offer = z.infer<typeof offerSchema>;

export const BOOKING = {
  GET_LINK: errandType({
    schema: wanted.extend({ action: z.literal('get_booking_link') }),
    effect: 'read_outside',
    needs: 'bookings',
    description:
      'Give them their Calendly link, at which others book time with them. It is sent to nobody else.',
    inWords: () => 'look up your Calendly link',
  }),
  MAKE_SINGLE_USE_LINK: errandType({
    schema: wanted.extend({ action: z.literal('make_single_use_booking_link') }),
    effect: 'change',
    needs: 'bookings',
    description:
      'Make a Calendly link that works for one booking, only if they ask for such a link.',
    inWords: () => 'make a single-use Calendly link',
  }),
  MAKE_CHOSEN_LINK: errandType({
    schema: offerSchema.shape.eventTypes.element.extend({
      action: z.literal('make_chosen_booking_link'),
    }),
    effect: 'change',
    needs: 'bookings',
    description: null,
    inWords: () => 'make a single-use Calendly link',
  }),
};
