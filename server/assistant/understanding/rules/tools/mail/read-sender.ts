import { anywhere, closing, part } from '../../../../../language/patterns/pattern.js';
import { PLEASE } from '../../../../../language/patterns/vocabulary.js';
import type { Mailbox } from '../../../../commands/mail/inputs.js';
import { MAILBOX, mailboxIn } from '../account-names.js';

/** "From Outlook", "using my Gmail". */
export const FROM_MAILBOX = part`(?:from|via|using|use|through|thru) ${MAILBOX}`;

const SEND_IT = part`(?:(?:and |but )?send (?:it |this )?)?`;
const ANYWHERE = new RegExp(String.raw`(?:^|,? )\(?${FROM_MAILBOX}\)?(?![\w@'’-]|\.\w)`, 'i');
const AT_THE_END = new RegExp(
  String.raw`(?:,|(?<=[.!?"”]))? (\(?${SEND_IT})${FROM_MAILBOX}\)?(?:,? ${PLEASE})?[.!]?$`,
  'i',
);
/** After these, "from Outlook" is the end of their sentence. */
const LEADS_ON = closing`
  is|are|was|am|i'm|it's|be|c[ao]mes?|out|away|off|not|stop\w*|to|it|them|\w+ing|e-?mails?|messages?
  |invites?|link|sent|switch\w*|mov\w+`;
const HAS_WORDS = anywhere`that|saying|say|ask\w*|tell\w*|about|i|i'm|we`;

/** The account that a request for an email names, and the request without it. */
export function takeSender(text: string): [from: Mailbox | null, rest: string] {
  const early = ANYWHERE.exec(text);
  const before = text.slice(0, early?.index);
  if (early && !HAS_WORDS.test(before) && !/[:"“\n]/.test(before)) {
    const after = text.slice(early.index + early[0].length);
    return [mailboxIn(early[0]), before ? before + after : after.replace(/^[,:]? /, '')];
  }
  const late = AT_THE_END.exec(text);
  if (!late) return [null, text];
  const rest = text.slice(0, late.index);
  const isSetApart = Boolean(late[1]) || late[0].startsWith(',');
  return isSetApart || !LEADS_ON.test(rest) ? [mailboxIn(late[0]), rest] : [null, text];
}
