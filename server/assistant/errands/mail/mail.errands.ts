import { Injectable, type OnModuleInit } from '@nestjs/common';
import type { Tool } from '../../../../common/contracts/integrations.js';
import { ContactsService, MOST_CONTACTS } from '../../../integrations/drafts/contacts.service.js';
import type { Draft } from '../../../integrations/drafts/draft.entity.js';
import { Connections } from '../../../integrations/connections.service.js';
import { ToolError } from '../../../integrations/tool-error.js';
import { paragraph } from '../../../language/wording/phrasing.js';
import { shorten } from '../../../language/wording/titles.js';
import { Accounts } from '../accounts/accounts.js';
import { mailboxSchema } from '../accounts/accounts.types.js';
import { Approvals, type Edit } from '../approvals/approvals.js';
import { aboutDraft } from '../approvals/word-draft.js';
import { reported, type ErrandOutcome } from '../errand-outcome.js';
import { Errands, type ErrandContext } from '../errands.js';
import { wordFault } from '../word-fault.js';
import { AddressBook } from './address-book.js';
import { EmailKind } from './email-kind.js';
import {
  addressed,
  blankEmail,
  firstMissing,
  problemWith,
  reworded,
  sentFrom,
  type Email,
} from './email.js';
import { askForAddress, askForTheRest } from './mail-questions.js';
import {
  DRAFT_EMAIL,
  REMEMBER_ADDRESS,
  REVISE_EMAIL,
  type NewEmail,
  type Revision,
} from './mail.types.js';
import { isSamePerson, type Recipient } from './recipients.js';

const LONGEST_QUOTED = 60;

/** Drafts and revises emails. Sending them is for `Approvals` alone. */
@Injectable()
export class MailErrands implements OnModuleInit {
  constructor(
    private readonly errands: Errands,
    private readonly approvals: Approvals,
    private readonly kind: EmailKind,
    private readonly addressBook: AddressBook,
    private readonly contacts: ContactsService,
    private readonly accounts: Accounts,
    private readonly connections: Connections,
  ) {}

  onModuleInit(): void {
    this.approvals.register(this.kind);
    this.errands.handle(DRAFT_EMAIL, async (errand, context) => [
      await this.draft(errand, context),
    ]);
    this.errands.handle(REVISE_EMAIL, async (errand, context) => [
      await this.approvals.revise(this.kind, errand.draftId, context, (email, draft) =>
        this.edit(email, errand, draft, context),
      ),
    ]);
    this.errands.handle(REMEMBER_ADDRESS, async ({ name, address }, { locked }) => {
      const isKept = await locked(({ id }) => this.contacts.remember(id, name, address));
      const full = `I can keep ${MOST_CONTACTS} addresses, so I haven't kept that one.`;
      return [reported(isKept ? `Saved ${address} for ${name.replace(/^my /i, 'your ')}.` : full)];
    });
  }

  private async draft(errand: NewEmail, context: ErrandContext): Promise<ErrandOutcome> {
    const { profile, text, locked } = context;
    const naming = (tool: Tool): NewEmail => ({ ...errand, from: mailboxSchema.parse(tool) });
    const mailbox = await this.accounts.pick('mail', { named: errand.from, naming }, context);
    if ('says' in mailbox) return mailbox;
    const { tool, accountLabel, needsReconnect } = mailbox.connection;
    if (needsReconnect) throw new ToolError(tool, 'reconnect');

    const { to, cc, subject, message } = errand;
    const people = await locked(() => this.addressBook.resolve([...to, ...cc], text, accountLabel));
    if ('problem' in people) return askForAddress(people, errand);
    if (to.length === 0 || !message) return askForTheRest(errand);

    const blank = blankEmail(tool, profile.name, accountLabel);
    const envelope = addressed(blank, people.slice(0, to.length), people.slice(to.length));
    const email = reworded(envelope, { subject, message });
    const problem = problemWith(email);
    if (problem) return reported(`${problem} I haven't drafted it.`, { isFinal: true });
    return this.approvals.propose(this.kind, email, context);
  }

  private async edit(
    email: Email,
    errand: Revision,
    draft: Draft,
    { profile, text, speaker }: ErrandContext,
  ): Promise<Edit<Email>> {
    const refuse = (why: string): Edit<Email> => ({
      refusal: aboutDraft(
        draft,
        paragraph(why, '\n', 'Nothing is changed or sent. Try again, or reply SHOW.'),
      ),
    });
    const { from, addTo, addCc, remove, swaps } = errand;
    const mailbox =
      from && (await this.connections.of(profile.id)).find(({ tool }) => tool === from);
    if (from && (!mailbox || mailbox.needsReconnect)) {
      const why = wordFault(
        { tool: from, fault: mailbox ? 'reconnect' : 'not_connected' },
        speaker,
      );
      return refuse(why);
    }

    const named = [...(errand.to ?? []), ...addTo, ...addCc];
    const people = await this.addressBook.resolve(named, text, email.sender.address);
    if ('problem' in people) {
      return { refusal: askForAddress(people, { ...errand, draftId: draft.id }) };
    }

    const isOnIt = (given: string): boolean =>
      [...email.to, ...email.cc].some((one) => isSamePerson(one, given));
    const missing = remove.find((given) => !isOnIt(given)) ?? firstMissing(email, swaps);
    if (missing) return refuse(`I can't find "${shorten(missing, LONGEST_QUOTED)}" in the draft.`);

    const stays = (one: Recipient): boolean => !remove.some((given) => isSamePerson(one, given));
    const firstCopied = named.length - addCc.length;
    const to = [...(errand.to ? [] : email.to.filter(stays)), ...people.slice(0, firstCopied)];
    const cc = [...email.cc.filter(stays), ...people.slice(firstCopied)];
    const sent = mailbox ? sentFrom(email, mailbox.tool, mailbox.accountLabel) : email;
    const content = reworded(addressed(sent, to, cc), errand);
    const problem = problemWith(content);
    return problem ? refuse(problem) : { content };
  }
}
