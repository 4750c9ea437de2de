import { z } from 'zod';
import { userText } from '../../../../common/contracts/endpoint.js';
import type { CalendarEvent } from '../../../integrations/capabilities/calendar.js';
import { Connections } from '../../../integrations/connections.service.js';
import type { Draft } from '../../../integrations/drafts/draft.entity.js';
import { paragraph } from '../../../language/wording/phrasing.js';
import { shorten } from '../../../language/wording/titles.js';
import { asWorded, defineCommand, type CallOf, type Using } from '../command.js';
import { Approvals, draftId, undoDraftChange, type Edit } from '../drafts/approvals.js';
import { aboutDraft } from '../drafts/word-draft.js';
import { wordFault } from '../word-fault.js';
import { AddressBook } from './address-book.js';
import { EmailKind } from './email-kind.js';
import { addressed, firstMissing, problemWith, reworded, sentFrom, type Email } from './email.js';
import { peopleSchema, RECIPIENTS, rewordingSchema, senderSchema } from './inputs.js';
import { askForAddress } from './questions.js';
import { isSamePerson, type Recipient } from './recipients.js';

const LONGEST_QUOTED = 60;

const input = z.object({
  draftId,
  from: senderSchema,
  to: peopleSchema.nullable(),
  addTo: peopleSchema,
  addCc: peopleSchema,
  remove: peopleSchema,
  subject: userText.nullable(),
  ...rewordingSchema.shape,
});
const uses = {
  addressBook: AddressBook,
  approvals: Approvals,
  connections: Connections,
  kind: EmailKind,
};

export const reviseEmail = defineCommand({
  name: 'revise_email',
  description: `Change their newest email draft, which the app then shows again. Leave draftId null, and null or empty whatever stays. to and message replace what is there, and swaps replace exact words. ${RECIPIENTS}`,
  input,
  risk: 'reversible',
  tool: 'mail',
  examples: [],
  uses,
  async run(revision, context) {
    const { addressBook, approvals, kind, profile, now } = context;
    const meetings = await addressBook.meetingsFor(namedIn(revision), profile, now);
    const shown = await approvals.revise(kind, revision.draftId, context, (email, draft) =>
      edit(email, revision, draft, meetings, context),
    );
    return meetings.length > 0 ? { ...shown, quotesOutsideText: true } : shown;
  },
  undo: undoDraftChange,
  describe: () => 'change your email draft',
  confirm: asWorded,
});

export type Revision = CallOf<typeof reviseEmail>;

function namedIn({ to, addTo, addCc }: z.infer<typeof input>): string[] {
  return [...(to ?? []), ...addTo, ...addCc];
}

async function edit(
  email: Email,
  revision: z.infer<typeof input>,
  draft: Draft,
  meetings: readonly CalendarEvent[],
  { addressBook, connections, profile, text, speaker }: Using<typeof uses>,
): Promise<Edit<Email>> {
  const { from, addCc, remove, swaps } = revision;
  const mailbox = from && (await connections.of(profile.id)).find(({ tool }) => tool === from);
  if (from && (!mailbox || mailbox.needsReconnect)) {
    const fault = mailbox ? 'reconnect' : 'not_connected';
    return refuse(draft, wordFault({ tool: from, fault }, speaker));
  }

  const named = namedIn(revision);
  const people = await addressBook.resolve(named, text, email.sender.address, meetings);
  if ('problem' in people) {
    const call = { ...revision, command: 'revise_email', draftId: draft.id };
    return { refusal: askForAddress(people, call) };
  }
  const isOnIt = (given: string): boolean =>
    [...email.to, ...email.cc].some((one) => isSamePerson(one, given));
  const missing = remove.find((given) => !isOnIt(given)) ?? firstMissing(email, swaps);
  if (missing) {
    return refuse(draft, `I can't find "${shorten(missing, LONGEST_QUOTED)}" in the draft.`);
  }

  const stays = (one: Recipient): boolean => !remove.some((given) => isSamePerson(one, given));
  const firstCopied = named.length - addCc.length;
  const to = [...(revision.to ? [] : email.to.filter(stays)), ...people.slice(0, firstCopied)];
  const cc = [...email.cc.filter(stays), ...people.slice(firstCopied)];
  const sent = mailbox ? sentFrom(email, mailbox.tool, mailbox.accountLabel) : email;
  const content = reworded(addressed(sent, to, cc), revision);
  const problem = problemWith(content);
  return problem ? refuse(draft, problem) : { content };
}

function refuse(draft: Draft, why: string): Edit<Email> {
  const words = paragraph(why, '\n', 'Nothing is changed or sent. Try again, or reply SHOW.');
  return { refusal: aboutDraft(draft, words) };
}
