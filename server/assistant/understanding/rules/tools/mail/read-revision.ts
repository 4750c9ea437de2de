import { part } from '../../../../../language/patterns/pattern.js';
import { PLEASE } from '../../../../../language/patterns/vocabulary.js';
import { peopleIn } from '../../../../commands/mail/recipients.js';
import { asWritten, toMessage } from '../../../../commands/mail/reported-speech.js';
import type { Revision } from '../../../../commands/mail/revise-email.js';
import { MAILBOX, mailboxIn } from '../account-names.js';
import { LEAD_IN } from './read-email.js';
import { FROM_MAILBOX } from './read-sender.js';

export type Change = Partial<Omit<Revision, 'command' | 'draftId'>>;

const AGREEING = part`
  (?:(?:y(?:es|eah?|ep|up)|no+|nope|wait|sorry|oops|(?:looks )?good|fine|ok(?:ay)?|but|except)[\s,.!]+){0,4}`;
const LEAD = new RegExp(`^${AGREEING}${LEAD_IN}`, 'i');
const IT = part`it|that|this|the (?:e-?mail|draft|message|body|text)`;
const SET = part`change|make|set|update|switch`;
const FEW = part`\S+(?: \S+)?`;
const DETAIL = part`\w+day|tomorrow|tonight|\d[\d:]*(?: ?[ap]m| ?min(?:ute)?s?)?`;

function form(template: TemplateStringsArray, ...parts: string[]): RegExp {
  return new RegExp(`^${part(template, ...parts)}$`, 'is');
}

function unquoted(words: string): string {
  return words.trim().replace(/^["“'‘](.*)["”'’]$/s, '$1');
}

/** Words to look for, or to put in, without the full stop that ended the request. */
function phrase(words: string): string {
  return unquoted(words.replace(new RegExp(`(?:,? ${PLEASE})?\\.?$`, 'i'), ''));
}

function withPeople(key: 'to' | 'addTo' | 'addCc' | 'remove', words: string): Change | null {
  const people = peopleIn(phrase(words));
  return people && { [key]: people };
}

function swap(find: string, put: string): Change | null {
  // "Change it to Friday" does not say what Friday replaces.
  return form`${IT}`.test(find) ? null : { swaps: [{ find: phrase(find), put: phrase(put) }] };
}

const FORMS: [RegExp, (first: string, second: string) => Change | null][] = [
  [
    form`((?:send (?:${IT} )?)?${FROM_MAILBOX}|(?:${SET}) (?:${IT} |(?:the )?(?:sender|account|from) )?to ${MAILBOX}|from: ?${MAILBOX})(?: instead(?: of ${MAILBOX})?)?(?:,? ${PLEASE})?[.!]?`,
    (words) => ({ from: mailboxIn(words) }),
  ],
  // Early, since "say Friday instead of Monday" changes one word and not the whole message.
  [
    form`(?:make it |it's |say )?(?!send |cc )(${FEW}),? instead of (${FEW})`,
    (put, find) => swap(find, put),
  ],
  [form`(?:make it |it's |say )?(${DETAIL}),? not (${DETAIL})\.?`, (put, find) => swap(find, put)],
  [
    form`(?:${SET} )?(?:the |new )?subject(?: line)?(?: ?[:=-] ?| (?:should be|to be|to|is|as) | )(.+)`,
    (subject) => ({ subject: unquoted(subject) }),
  ],
  [
    form`(?:(?:${SET}|have|rewrite) ${IT} (?:to )?(?:say|read)|it should say|(?:instead,? )?say(?: instead)?|body|message|rewrite|edit|change to) ?: ?(.+)`,
    (words) => ({ message: asWritten(words) }),
  ],
  [
    form`(?:tell (?:her|him|them)|mention|add(?= that | ?:| ["“])|append)(?: that)? ?:? ?(.+)`,
    (words) => ({ append: asWritten(words) }),
  ],
  [form`add (.+) (?:at|to) the end`, (words) => ({ append: asWritten(words) })],
  [form`p\.?s\b[.:]* ?(.+)`, (words) => ({ append: `P.S. ${asWritten(words)}` })],
  [
    form`(?:(?:${SET}|have|rewrite) ${IT} (?:to )?(?:say|read)|it should say|(?:instead,? )?say(?: instead)?)(?: that)?[ ,.…]+(.+?)(?: instead)?`,
    (words) => ({ message: toMessage('say', words, false) }),
  ],
  [
    form`(?:add )?(?:cc|copy(?: in)?):? (.+?)(?: too| as well| on ${IT})?`,
    (who) => withPeople('addCc', who),
  ],
  [form`add (.+) (?:to|as|in|on) (?:the )?cc`, (who) => withPeople('addCc', who)],
  [form`send(?: ${IT})? to (.+) (?:too|as well)`, (who) => withPeople('addTo', who)],
  [form`add (.+@\S+)|add (.+) to ${IT}`, (who, named) => withPeople('addTo', who || named)],
  [
    form`(?:(?:send|address)(?: ${IT})? to |to: ?|${SET} the (?:recipient|address) to )(.+?)(?: instead)?\.?`,
    (who) => withPeople('to', who),
  ],
  [
    form`(?:remove|drop|take off) (?:(\S+@\S+)|(.+) from (?:the )?(?:cc|recipients))`,
    (who, named) => withPeople('remove', who || named),
  ],
  [form`(?:remove|delete|take out|cut) (["“].+["”])`, (words) => swap(words, '')],
  [form`(?:change|replace|swap|switch) (["“].+["”]|.+?) (?:to|with|for|into) (.+)`, swap],
];

function readChange(text: string): Change | null {
  for (const [pattern, toChange] of FORMS) {
    const match = pattern.exec(text);
    if (match) return toChange(match[1] ?? '', match[2] ?? '');
  }
  return null;
}

/** One edit to an email that has been drafted. */
export function readRevision(typed: string): Change | null {
  const text = typed.trim().replace(/[^\S\n]+/g, ' ');
  const lead = LEAD.exec(text)?.[0] ?? '';
  const change = readChange(text.slice(lead.length));
  if (!change || !/\b(?:also|and)\b/i.test(lead)) return change;
  // "Also say…" and "and send it to…" add to what is there.
  if (change.message) return { append: change.message };
  return change.to ? { addTo: change.to } : change;
}
