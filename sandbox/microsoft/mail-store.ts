import type { ToolSection } from '../control/tool-views-api.js';
import { Journal } from '../journal.js';
import type { SentMail } from '../tool-stand-in.js';

export interface ReceivedMail {
  /** An address, or a name and then its address in angle brackets. */
  from: string;
  subject: string;
  body: string;
  isRead?: boolean;
}

interface Mailbox {
  /** Newest first. */
  inbox: (ReceivedMail & { at: string })[];
  /** Oldest first. */
  sent: SentMail[];
}

type Entry = { owner: string } & ({ sent: SentMail } | { received: Mailbox['inbox'][number] });

/** Every account's inbox and sent items. */
export class MailStore {
  private readonly mailboxes = new Map<string, Mailbox>();
  private readonly journal: Journal<Entry>;

  constructor(
    folder: string | null,
    private readonly now: () => Date,
  ) {
    this.journal = new Journal(folder, 'outlook-mail', (entry) => {
      const mailbox = this.of(entry.owner);
      if ('sent' in entry) mailbox.sent.push(entry.sent);
      else mailbox.inbox.unshift(entry.received);
      this.mailboxes.set(entry.owner, mailbox);
    });
  }

  of(owner: string): Mailbox {
    return this.mailboxes.get(owner) ?? { inbox: [], sent: [] };
  }

  send(owner: string, sent: SentMail): void {
    this.journal.append({ owner, sent });
  }

  receive(owner: string, mail: ReceivedMail): void {
    this.journal.append({ owner, received: { ...mail, at: this.now().toISOString() } });
  }

  sectionsFor(owner: string): ToolSection[] {
    const { inbox, sent } = this.of(owner);
    const sentRows = sent.toReversed().map(({ to, cc = [], subject: heading, body }) => ({
      heading,
      detail: `To ${[...to, ...cc].join(', ')}`,
      body,
    }));
    const inboxRows = inbox.map(({ from, subject: heading, body }) => ({
      heading,
      detail: `From ${from}`,
      body,
    }));
    return [
      { title: 'Outlook sent items', rows: sentRows },
      { title: 'Outlook inbox', rows: inboxRows },
    ];
  }
}
