import type { gmail_v1 } from '@googleapis/gmail';
import type { FoundMail, MailQuery, OutgoingMail } from '../../capabilities/mail.js';

const LONGEST_WORD = 52;
const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', '#39': "'" };

/** The message as MIME, in base64url. The composer folds and encodes every header. */
export async function toRaw(mail: OutgoingMail, address: string): Promise<string> {
  const { default: MailComposer } = await import('nodemailer/lib/mail-composer');
  const { encodeWord } = await import('nodemailer/lib/mime-funcs');
  const { senderName: name, to, cc, body: text } = mail;
  // Left as it is, "=?utf-8?…?=" would be decoded into words that the user never saw.
  const subject = mail.subject.includes('=?')
    ? encodeWord(mail.subject, 'B', LONGEST_WORD)
    : mail.subject;
  const composer = new MailComposer({ from: { name, address }, to, cc, subject, text });
  return (await composer.compile().build()).toString('base64url');
}

/** Each word is quoted, so that none of the user's is taken for one of Gmail's operators. */
export function toSearchTerms({ from, words, onlyUnread }: MailQuery): string {
  const quoted = (text: string | null): string[] =>
    (text?.match(/[^\s"“”]+/g) ?? []).map((word) => `"${word}"`);
  return [
    ...quoted(from).map((word) => `from:${word}`),
    ...quoted(words),
    ...(onlyUnread ? ['is:unread'] : []),
  ].join(' ');
}

export function toFoundMail(message: gmail_v1.Schema$Message): FoundMail {
  const { payload, snippet, internalDate } = message;
  const header = (wanted: string): string =>
    payload?.headers?.find(({ name }) => name?.toLowerCase() === wanted)?.value ?? '';
  return {
    from: header('from'),
    subject: header('subject'),
    // Gmail escapes a snippet for HTML.
    opening: (snippet ?? '').replace(/&(#?\w+);/g, (all, name: string) => ENTITIES[name] ?? all),
    receivedAt: new Date(Number(internalDate)),
  };
}
