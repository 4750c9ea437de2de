import { z } from 'zod';
import { userText } from '../../../../common/contracts/endpoint.js';
import type { Tool } from '../../../../common/contracts/integrations.js';
import { ToolError } from '../../../integrations/tool-error.js';
import { joinWithAnd } from '../../../language/wording/phrasing.js';
import { shorten } from '../../../language/wording/titles.js';
import { asWorded, defineCommand, type CallOf } from '../command.js';
import { Accounts } from '../connections/accounts.js';
import { Approvals, undoDraftChange } from '../drafts/approvals.js';
import { reported } from '../reply-part.js';
import { AddressBook } from './address-book.js';
import { EmailKind } from './email-kind.js';
import { addressed, blankEmail, problemWith, reworded } from './email.js';
import { mailboxSchema, peopleSchema, RECIPIENTS, senderSchema } from './inputs.js';
import { askAboutEmail, askForAddress } from './questions.js';

const LONGEST_QUOTED = 80;

export const draftEmail = defineCommand({
  name: 'draft_email',
  description: `Draft an email, which the app shows them. You cannot send it: only their own SEND can. Write message in their voice, as plain text, with no greeting or signature, and with no fact that they did not give. ${RECIPIENTS}`,
  input: z.object({
    from: senderSchema,
    to: peopleSchema,
    cc: peopleSchema,
    subject: userText.nullable(),
    message: userText,
  }),
  risk: 'reversible',
  tool: 'mail',
  examples: ["email dana@example.com that I'm running late"],
  uses: { accounts: Accounts, addressBook: AddressBook, approvals: Approvals, kind: EmailKind },
  async run(input, context) {
    const { accounts, addressBook, approvals, kind, profile, text, locked } = context;
    const { from, to, cc, subject, message } = input;
    const call = { ...input, command: 'draft_email' };
    const naming = (tool: Tool): typeof call => ({ ...call, from: mailboxSchema.parse(tool) });
    const mailbox = await accounts.pick('mail', { named: from, naming }, context);
    if ('says' in mailbox) return mailbox;
    const { tool, accountLabel, needsReconnect } = mailbox.connection;
    if (needsReconnect) throw new ToolError(tool, 'reconnect');

    const named = [...to, ...cc];
    const meetings = await addressBook.meetingsFor(named, profile, context.now);
    const people = await locked(() => addressBook.resolve(named, text, accountLabel, meetings));
    if ('problem' in people) return askForAddress(people, call);
    if (!to[0]) return askAboutEmail('Who should the email go to?', { lacks: 'people', call });
    if (!message) return askAboutEmail('What should the email say?', { lacks: 'message', call });

    const blank = blankEmail(tool, profile.name, accountLabel);
    const envelope = addressed(blank, people.slice(0, to.length), people.slice(to.length));
    const email = reworded(envelope, { subject, message });
    const problem = problemWith(email);
    if (problem) return reported(`${problem} I haven't drafted it.`, { isFinal: true });
    const shown = await approvals.propose(kind, email, context);
    return meetings.length > 0 ? { ...shown, quotesOutsideText: true } : shown;
  },
  undo: undoDraftChange,
  describe: ({ to, cc }) =>
    `draft an email to ${shorten(joinWithAnd([...to, ...cc]), LONGEST_QUOTED) || 'someone'}`,
  confirm: asWorded,
});

export type NewEmail = CallOf<typeof draftEmail>;
