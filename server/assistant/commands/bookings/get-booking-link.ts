import { Toolbox } from '../../../integrations/toolbox.js';
import { paragraph } from '../../../language/wording/phrasing.js';
import { asWorded, defineCommand } from '../command.js';
import { quoting, reported } from '../reply-part.js';
import {
  listTypes,
  nameType,
  NO_TYPES,
  NONE_FITS,
  typesMeant,
  wantedTypeSchema,
} from './event-types.js';

export const getBookingLink = defineCommand({
  name: 'get_booking_link',
  description:
    'Give them their Calendly link, at which others book time with them. It is sent to nobody else.',
  input: wantedTypeSchema,
  risk: 'read',
  tool: 'bookings',
  examples: ["what's my Calendly link?"],
  uses: { toolbox: Toolbox },
  async run(wanted, { toolbox, profile }) {
    const { api } = await toolbox.openTool(profile.id, 'bookings', 'calendly');
    const all = await api.eventTypes();
    if (all.length === 0) return reported(NO_TYPES);
    const fitting = typesMeant(wanted, all);
    const [only, another] = fitting;
    if (only && !another) return quoting(`Here's your link for ${nameType(only)}: ${only.url}`);

    const page = `Your Calendly page: ${await api.pageUrl()}`;
    const rows = listTypes(only ? fitting : all, (type) => `- ${nameType(type)}: ${type.url}`);
    return quoting(`${paragraph(!only && NONE_FITS, page)}\n${rows}`);
  },
  confirm: asWorded,
});
