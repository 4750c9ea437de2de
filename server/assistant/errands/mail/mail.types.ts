import { z } from 'zod';
import { userText } from '../../../../common/contracts/endpoint.js';
import { joinWithAnd } from '../../../language/wording/phrasing.js';
import { shorten } from '../../../language/wording/titles.js';
import { mailboxSchema } from '../accounts/accounts.types.js';
import { errandType } from '../errand-type.js';

const LONGEST_QUOTED = 80;
const RECIPIENTS =
  'Give each recipient as the user did, by name or by address. The app knows their contacts and asks for any address it lacks, so never supply one yourself.';

/** Each is a name, an address, or a name and then its address. */
const people = z.array(userText.min(1));
const from = mailboxSchema.nullable().describe('Only if they named the account to send from.');

export const DRAFT_EMAIL = errandType({
  schema: z.object({
    action: z.literal('draft_email'),
    from,
    to: people,
    cc: people,
    subject: userText.nullable(),
    message: userText,
  }),
  effect: 'change',
  needs: 'mail',
  description: `Draft an email, which the app shows them. You cannot send it: only their own SEND can. Write message in their voice, as plain text, with no greeting or signature, and with no fact that they did not give. ${RECIPIENTS}`,
  inWords: ({ to, cc }) =>
    `draft an email to ${shorten(joinWithAnd([...to, ...cc]), LONGEST_QUOTED) || 'someone'}`,
});

export const REVISE_EMAIL = errandType({
  schema: z.object({
    action: z.literal('revise_email'),
    draftId: z.uuid().nullable(),
    from,
    to: people.nullable(),
    addTo: people,
    addCc: people,
    remove: people,
    subject: userText.nullable(),
    message: userText.nullable(),
    append: userText.nullable(),
    swaps: z.array(z.object({ find: userText.min(1), put: userText })),
  }),
  effect: 'change',
  needs: 'mail',
  description: `Change their newest email draft, which the app then shows again. Leave draftId null, and null or empty whatever stays. to and message replace what is there, and swaps replace exact words. ${RECIPIENTS}`,
  inWords: () => 'change your email draft',
});

/** Kept from the model, so that a contact is always something that the user said. */
export const REMEMBER_ADDRESS = errandType({
  schema: z.object({ action: z.literal('remember_address'), name: userText, address: userText }),
  effect: 'change',
  needs: null,
  description: null,
  inWords: ({ name }) => `remember the address for ${name}`,
});

export const SEARCH_MAIL = errandType({
  schema: z.object({
    action: z.literal('search_mail'),
    from: userText.max(200).nullable(),
    words: userText.max(200).nullable(),
    onlyUnread: z.boolean(),
  }),
  effect: 'read_outside',
  needs: 'mail',
  description: 'The newest mail in their inbox, by sender or by words: its subject and opening.',
  inWords: () => 'search your inbox',
});

export const MAIL_ERRANDS = [DRAFT_EMAIL, REVISE_EMAIL, REMEMBER_ADDRESS, SEARCH_MAIL] as const;

export type NewEmail = z.infer<typeof DRAFT_EMAIL.schema>;
export type Revision = z.infer<typeof REVISE_EMAIL.schema>;
