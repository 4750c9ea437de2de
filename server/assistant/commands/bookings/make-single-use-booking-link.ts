import { Toolbox } from '../../../integrations/toolbox.js';
import { asWorded, defineCommand } from '../command.js';
import { quoting, reported, type ReplyPart } from '../reply-part.js';
import {
  listTypes,
  MOST_LISTED,
  namedTypeSchema,
  nameType,
  NO_TYPES,
  NONE_FITS,
  offeredTypesSchema,
  typesMeant,
  wantedTypeSchema,
  type NamedType,
} from './event-types.js';

export const makeSingleUseBookingLink = defineCommand({
  name: 'make_single_use_booking_link',
  description: 'Make a Calendly link that works for one booking, only if they ask for such a link.',
  input: wantedTypeSchema.extend({ chosen: namedTypeSchema.optional() }),
  risk: 'irreversible',
  tool: 'bookings',
  examples: ['make a single-use Calendly link'],
  uses: { toolbox: Toolbox },
  async run({ chosen, ...wanted }, { toolbox, profile, changed }) {
    const { api } = await toolbox.openTool(profile.id, 'bookings', 'calendly');
    const linkFor = async (type: NamedType): Promise<ReplyPart> => {
      const url = await api.singleUseLink(type.id);
      changed();
      return quoting(`Here's a link for ${nameType(type)} that works for one booking: ${url}`);
    };
    if (chosen) return linkFor(chosen);

    const all = await api.eventTypes();
    if (all.length === 0) return reported(NO_TYPES);
    const fitting = typesMeant(wanted, all);
    const [only, another] = fitting;
    if (only && !another) return linkFor(only);

    const offered = only ? fitting : all;
    const rows = listTypes(offered, (type, index) => `${index + 1}. ${nameType(type)}`);
    const pending = offeredTypesSchema.parse({ eventTypes: offered.slice(0, MOST_LISTED) });
    return quoting(`${only ? '' : `${NONE_FITS}\n`}${rows}\n`, {
      question: { text: 'Which one is the link for?', ask: 'command', pending },
    });
  },
  undo: () => "I can't withdraw that link. Nobody has it but you.",
  describe: () => 'make a single-use Calendly link',
  confirm: asWorded,
});
