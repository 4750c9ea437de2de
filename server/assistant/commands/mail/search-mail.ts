import { z } from 'zod';
import { userText } from '../../../../common/contracts/endpoint.js';
import { TOOL_NAMES } from '../../../../common/contracts/integrations.js';
import type { FoundMail, MailQuery } from '../../../integrations/capabilities/mail.js';
import { Catalogue } from '../../../integrations/catalogue.js';
import { ContactsService } from '../../../integrations/drafts/contacts.service.js';
import { ToolError } from '../../../integrations/tool-error.js';
import { Toolbox, type Opened } from '../../../integrations/toolbox.js';
import type { Speaker } from '../../../language/wording/speaker.js';
import { formatDay } from '../../../language/wording/times.js';
import { shorten } from '../../../language/wording/titles.js';
import { dateIn } from '../../../platform/local-time.js';
import { asWorded, defineCommand } from '../command.js';
import { reported } from '../reply-part.js';
import { wordFault, wordNeedOfAny } from '../word-fault.js';

const MOST_SHOWN = 5;
const LONGEST = { from: 60, subject: 70, opening: 100 };
const CANNOT_READ = "I can't read your inbox, so I can't tell. I can draft and send email for you.";

export const searchMail = defineCommand({
  name: 'search_mail',
  description: 'The newest mail in their inbox, by sender or by words: its subject and opening.',
  input: z.object({
    from: userText.max(200).nullable(),
    words: userText.max(200).nullable(),
    onlyUnread: z.boolean(),
  }),
  risk: 'read',
  tool: 'mail',
  examples: ['any email from Dana?'],
  uses: { toolbox: Toolbox, contacts: ContactsService, catalogue: Catalogue },
  async run(query, { toolbox, contacts, catalogue, settings, profile, speaker }) {
    const mailboxes = await toolbox.openAll(profile.id, 'mail');
    const searchable = catalogue
      .toolsWith('mail')
      .filter((tool) => tool !== 'gmail' || settings.GOOGLE_RESTRICTED_SCOPES);
    if (mailboxes.length === 0 && searchable.length > 0) {
      return reported(wordNeedOfAny(searchable, speaker), { isFinal: true });
    }
    if (!mailboxes.some(({ api }) => api.search)) return reported(CANNOT_READ, { isFinal: true });

    const contact = await contacts.named(profile.id, query.from ?? '');
    const from = contact?.address ?? query.from?.replace(/^(?:my|the|our) /i, '') ?? null;
    const results = await Promise.all(
      mailboxes.map((mailbox) => searchOne(mailbox, { ...query, from }, speaker)),
    );
    const excuses = results.filter((result) => typeof result === 'string');
    if (excuses.length === results.length) return reported(excuses.join('\n'), { isFinal: true });

    const lines = results
      .flatMap((result) => (typeof result === 'string' ? [] : result))
      .sort((a, b) => b.receivedAt.getTime() - a.receivedAt.getTime())
      .slice(0, MOST_SHOWN)
      .map((mail) => lineFor(mail, speaker));
    const searched = mailboxes.filter((_, index) => typeof results[index] !== 'string');
    const names = searched.map(({ connection }) => TOOL_NAMES[connection.tool]).join(' or ');
    const inbox = mailboxes.length > 1 ? `your ${names} inbox` : 'your inbox';
    const heading =
      lines.length > 0 ? `The newest in ${inbox}:` : `I found no such email in ${inbox}.`;
    return reported([heading, ...lines, ...excuses].join('\n'), {
      quotesOutsideText: lines.length > 0,
    });
  },
  confirm: asWorded,
});

/** What it found, or why it was not searched. That must not pass for an empty inbox. */
async function searchOne(
  { connection, api }: Opened<'mail'>,
  query: MailQuery,
  speaker: Speaker,
): Promise<FoundMail[] | string> {
  if (!api.search) return `I can't read your ${TOOL_NAMES[connection.tool]}.`;
  try {
    return await api.search(query, MOST_SHOWN);
  } catch (error) {
    if (error instanceof ToolError) return wordFault(error, speaker);
    throw error;
  }
}

function lineFor(
  { from, subject, opening, receivedAt }: FoundMail,
  { now, zone }: Speaker,
): string {
  const day = formatDay(dateIn(receivedAt, zone), dateIn(now, zone));
  const title = shorten(subject, LONGEST.subject) || '(no subject)';
  return `- ${shorten(from, LONGEST.from)}, ${day}: ${title} - "${shorten(opening, LONGEST.opening)}"`;
}
