import { anywhere, opening, part } from '../../../../../language/patterns/pattern.js';
import { PLEASE, YOU } from '../../../../../language/patterns/vocabulary.js';
import type { NewEmail } from '../../../../commands/mail/draft-email.js';
import { isPersonsName, peopleIn, splitPerson } from '../../../../commands/mail/recipients.js';
import { toMessage, type Manner } from '../../../../commands/mail/reported-speech.js';
import { takeSender } from './read-sender.js';

/** These rules read the text as it was typed, since its words go on to other people. */

export interface EmailRequest {
  email: NewEmail;
  /** Null when it does not say what to write. */
  manner: Manner | null;
  /** Its further lines could be other things to do. */
  mayBeList: boolean;
  /** "Draft…" is said to us. "Email…" could as well be a line of a to-do list. */
  verb: 'draft' | 'send' | 'email' | 'tell';
}

export const LEAD_IN = part`
  (?:(?:hey|hi|ok(?:ay)?|so|also|and|now|oh|actually|just|${PLEASE}|(?:can|could|would|will) ${YOU}
  |help me|i(?: need| want|'d like) ${YOU} to)[\s,.!]+){0,5}`;
const EMAIL = part`e[- ]?mail|emial|emali|emal|gmail`;
const A = part`(?:(?:an?|the) )?(?:(?:quick|short|brief|new|polite|nice|little) )?`;
const THEM = part`(?: (?:her|him|them))?`;

const OPENINGS: [RegExp, EmailRequest['verb']][] = [
  [
    opening`${LEAD_IN}(?:draft|compose)(?: me| up)?(?: ${A}(?:${EMAIL}|note|message|reply))?(?: to| for)`,
    'draft',
  ],
  [opening`${LEAD_IN}(?:draft|compose|write)(?: me| up)? ${A}${EMAIL}(?: to| for)?`, 'draft'],
  [opening`${LEAD_IN}(?:(?:send|shoot|fire off) ${A}|new )${EMAIL}(?: to)?`, 'send'],
  [opening`${LEAD_IN}${EMAIL}(?: to)?`, 'email'],
  [
    opening`${LEAD_IN}(?:(?:send|write) ${A}(?:note|message|mail) to|write(?: to)?|tell|let|mail)`,
    'tell',
  ],
];
/** "Send Dana an email" is "send an email to Dana". */
const NAME_FIRST = new RegExp(
  String.raw`^(${LEAD_IN})(?:send|shoot|drop|(write|draft)) (?!${A}${EMAIL})(.{1,200}?) ${A}(?:${EMAIL}|(?<=@\S+ ${A})(?:note|message))\b`,
  'i',
);

const joint = (words: string): RegExp =>
  new RegExp(String.raw`[,.]?\s+(?:(?:and|to) )?${words}(?![\w'’@.-])[\s,:]*`, 'i');

/** What comes between the people and the words. Of two at the same place, the first here wins. */
const JOINTS: [RegExp, Manner][] = [
  [joint(part`say(?:ing)?:|(?:with the )?(?:body|message):`), 'quote'],
  [
    joint(part`
      (?:say(?:ing)?|(?:that|which) says|tell(?:ing)?${THEM}|let(?:ting)?${THEM} know|know
      |explain(?:ing)?)(?: that)?`),
    'say',
  ],
  [joint(part`ask(?:ing)?${THEM}`), 'ask'],
  [joint(part`thank(?:ing)?${THEM}(?= for)`), 'thank'],
  [joint(part`about|abt|regarding|re`), 'topic'],
  [joint('that'), 'say'],
  [/(?<=\S)\s+(?=to \w)/i, 'topic'],
  [/\s*(?::|\n|\s[-–—]\s)\s*|\s+(?=["“])/, 'quote'],
  [/,?\s+(?=(?:i|i['’]?(?:m|ll|ve)|we|we['’](?:re|ll)|sorry|thanks|hi|hey)\s)/i, 'say'],
];

/** Tells "that the rent is paid" from "that report". */
export const CLAUSE = anywhere`
  ^(?:i|i'(?:m|ll|ve|d)|we|we'(?:re|ll|ve)|s?he|s?he's|they|they're|it|it's|there|there's|${YOU}
  |the|my|our|his|her|their|your|this)|(?:is|are|was|were|has|have|does|did)(?:n't)?|will|won't
  |can|can't|works|went|got|needs|^(?:runn|go|com|leav|work|stay)ing|(?<= )\w{3,}ed(?= (?:to|until|off))`;
const SUBJECT =
  /[,.]?\s+(?:with (?:the )?)?subject(?: line)?(?:\s*:\s*|\s+)(?:["“](.+?)["”]|(.+?)(?=[,.]?\s+(?:and )?(?:body|message|saying)\b|\n|$))[,.]?(?:\s+(?:and )?(?:body|message)\b:?)?/i;
const CC = /,?\s+(?:and )?(?:cc|cc['’]?ing|copy(?:ing)?):?\s+/i;

export function firstJoint(text: string): { at: number; joint: string; manner: Manner } | null {
  const found = JOINTS.flatMap(([pattern, manner]) => {
    const match = pattern.exec(text);
    return match ? { at: match.index, joint: match[0], manner } : [];
  });
  return found.toSorted((a, b) => a.at - b.at)[0] ?? null;
}

/** A subject counts only straight after the people, and not as a word of the message. */
function takeSubject(text: string): [subject: string | null, rest: string] {
  const match = SUBJECT.exec(text);
  if (!match || match.index > (firstJoint(text)?.at ?? Infinity)) return [null, text];
  const after = text.slice(match.index + match[0].length);
  const gap = firstJoint(after)?.at === 0 || !after.trim() ? '' : ':';
  return [match[1] ?? match[2] ?? null, text.slice(0, match.index) + gap + after];
}

export function isOnePerson(to: readonly string[]): boolean {
  const { name } = splitPerson(to[0] ?? '');
  return to.length === 1 && (name === null || isPersonsName(name));
}

const STARTS_NEW_LINE = /^[,.]?\s*\n/;

/** Only words that are introduced as the message can run over several lines. */
function isListLike(joint: string, manner: Manner, words: string): boolean {
  const isDictated = manner === 'quote' || manner === 'say';
  return STARTS_NEW_LINE.test(joint) || (!isDictated && words.includes('\n'));
}

/** Everything after the verb: "Dana and x@example.com that I'm late". */
export function readPeopleAndWords(text: string): Omit<EmailRequest, 'verb'> | null {
  const [subject, rest] = takeSubject(` ${text.replace(/\b(cc|to):\s*/i, '$1 ')}`);
  const found = firstJoint(rest);
  const who = rest
    .slice(0, found?.at)
    .replace(new RegExp(`(?: ${PLEASE}| for me)?[.!?]*$`, 'i'), '');
  const words = found ? rest.slice(found.at + found.joint.length).trim() : '';
  if (found?.joint.trim().toLowerCase() === 'that' && !CLAUSE.test(words.replaceAll('’', "'"))) {
    return null;
  }

  const [first = '', ...copied] = who.split(CC);
  const to = first.trim() ? peopleIn(first) : [];
  const cc = copied.length > 0 ? peopleIn(copied.join(',')) : [];
  if (!to || !cc) return null;
  const manner = found && words ? found.manner : null;
  const message = manner ? toMessage(manner, words, isOnePerson(to)) : '';
  const mayBeList = !subject && found !== null && isListLike(found.joint, found.manner, words);
  const email: NewEmail = { command: 'draft_email', from: null, to, cc, subject, message };
  return { email, manner, mayBeList };
}

export function readEmailRequest(typed: string): EmailRequest | null {
  const [from, rest] = takeSender(typed.trim().replace(/[^\S\n]+/g, ' '));
  const text = rest.replace(
    NAME_FIRST,
    (_, lead: string, drafts: string | undefined, who: string) =>
      [lead + (drafts ?? 'send'), 'an email to', who].join(' '),
  );
  for (const [pattern, verb] of OPENINGS) {
    const start = pattern.exec(text)?.[0];
    // "Email@example.com" opens with no verb.
    if (!start || (/\w$/.test(start) && start !== text)) continue;
    const request = readPeopleAndWords(text.slice(start.length));
    return request && { ...request, email: { ...request.email, from }, verb };
  }
  return null;
}
