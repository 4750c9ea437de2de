import {
  anywhere,
  capture,
  opening,
  part,
  whole,
} from '../../../../../language/patterns/pattern.js';
import { couldBeName, isPersonsName } from '../../../../commands/mail/recipients.js';
import { asWritten, toMessage } from '../../../../commands/mail/reported-speech.js';
import { CLAUSE, firstJoint, LEAD_IN } from '../mail/read-email.js';

/** These rules read the text as it was typed, since its words go on to other people. */

/** "#1" and "@5pm" are not. */
export const HANDLE = part`[#@](?!\d+(?:[ap]m|:\d\d)?(?![\w-]))(?:[^\s#@,:;!?"“”]{0,79}[^\s#@,:;!?"“”.])`;
export const ON_SLACK = part`,? (?:on|in|via|over|through|with) slack`;

const A = part`(?:an? )?(?:(?:quick|short|new) )?`;
const NOTE = part`message|msg|note|dm|post|update`;
const WHERE = part`to|in|into|on`;
const POST = part`post|put|send|say|write|share|announce|drop|draft`;
const TELL = part`tell|message|msg|dm|ping|let`;

const SLACKS = opening`
  ${LEAD_IN}(?:(?:${POST}) ${A}slack(?: ${NOTE})? ${WHERE}|(?:${POST}) ${WHERE} slack(?: ${WHERE})?
  |slack(?: ${NOTE})?(?: to)?)`;
const POSTS = opening`${LEAD_IN}(?:(?:${POST})(?: ${A}${NOTE}| this)? ${WHERE}|${TELL})`;
const NAME_FIRST = new RegExp(
  `^${LEAD_IN}send (?!${A}slack)(.{1,60}?) ${A}slack(?: ${NOTE})?\\b`,
  'i',
);
const HANDLE_FIRST = new RegExp(`^${LEAD_IN}send (${HANDLE}) ${A}${NOTE}\\b`, 'i');
const LETS_KNOW = new RegExp(`^${LEAD_IN}let (.{1,60}?) know${ON_SLACK}\\b`, 'i');
const ASKS = new RegExp(
  `^${LEAD_IN}ask (${HANDLE}|.{1,60}?(?=${ON_SLACK}))(?:${ON_SLACK})?(?= )`,
  'i',
);
const WORDS_FIRST = new RegExp(
  `^${LEAD_IN}${POST} (?:(["“].+["”])|that (.+)) ${WHERE} (${HANDLE})(?:${ON_SLACK})?[.!]?$`,
  'is',
);
const BARE = new RegExp(`^(${HANDLE}) (.+)$`, 's');
const DETERMINER = opening`the|my|our|this|that`;

const NAMES_SLACK = new RegExp(`${ON_SLACK}$`, 'i');
const IS_HANDLE = whole`(?:the )?(${HANDLE})(?: (?:slack )?channel)?`;
export const IS_ADDRESS = whole`[^\s@]{1,50}@[^\s@]{1,49}`;
const IS_CHANNEL = whole`(?:the|my|our) ([\w -]{1,60}?)(?: slack)? channel`;
/** What follows "Slack" when the app is the subject, or the word is not the app. */
const NOT_SOMEONE = anywhere`
  ^(?:me|myself|off|and|or|just|keeps?|says?|said|thinks?|tells?|told|shows?|went|crashed|sucks|down
  |broke|notifications?|status|password|login|reminders?|messages|stuff|ideas?|tips?|setup|todo)`;

export interface MessageRequest {
  to: string;
  message: string;
  /** It could only be meant for us, so it is worth offering to connect Slack. */
  isUnmistakable: boolean;
}

/** "#team", "the team channel" or "Dana". Null if the words are more than that. */
export function destinationIn(words: string): string | null {
  const channel = capture(words, IS_CHANNEL);
  const handle = capture(words, IS_HANDLE) ?? (channel && `#${channel.replaceAll(' ', '-')}`);
  const isPerson = IS_ADDRESS.test(words) || (couldBeName(words) && !NOT_SOMEONE.test(words));
  return handle ?? (isPerson ? words : null);
}

/** With nothing to say, as in "slack Dana about the deck", it is a to-do and this gives null. */
export function readMessageRequest(typed: string): MessageRequest | null {
  const text = typed
    .trim()
    .replace(/[^\S\n]+/g, ' ')
    .replace(NAME_FIRST, 'slack $1')
    .replace(HANDLE_FIRST, 'slack $1')
    .replace(LETS_KNOW, 'slack $1 know')
    .replace(ASKS, 'slack $1 asking');
  const [, quoted, reported = '', handle] = WORDS_FIRST.exec(text) ?? [];
  if (handle && (quoted ?? CLAUSE.test(reported))) {
    return { to: handle, message: asWritten(quoted ?? reported), isUnmistakable: true };
  }

  const slacks = SLACKS.exec(text)?.[0];
  const start = slacks ?? POSTS.exec(text)?.[0];
  if (!start) return null;
  const rest = text.slice(start.length);
  return afterTheVerb(rest, slacks !== undefined) ?? withNoJoint(rest);
}

function afterTheVerb(rest: string, saysSlack: boolean): MessageRequest | null {
  const found = firstJoint(rest);
  if (!found) return null;
  const who = rest.slice(0, found.at);
  const to = destinationIn(who.replace(NAMES_SLACK, ''));
  const namesSlack = saysSlack || /\bslack\b/i.test(who);
  if (!to || !(namesSlack || /^[#@]/.test(to))) return null;

  const joint = found.joint.trim().toLowerCase();
  const words = rest.slice(found.at + found.joint.length).trim();
  const { manner } = found;
  if (!words || manner === 'topic') return null;
  // "Slack Dana that report" is a to-do.
  if (saysSlack && joint === 'that' && !CLAUSE.test(words.replaceAll('’', "'"))) return null;
  const message = toMessage(manner, words, to.startsWith('@') || isPersonsName(to));
  const isUnmistakable = /\w/.test(joint) || (namesSlack && /^[#@]/.test(to));
  return { to, message, isUnmistakable };
}

/** "Post in #team the deck is ready". */
function withNoJoint(rest: string): MessageRequest | null {
  const [, to, words = ''] = BARE.exec(rest) ?? [];
  const isForLater = /^(?:about|abt|re|to|tomorrow|tonight|later|at|by|before|after|when|on)\b/i;
  const isSentence = /[!?]$/.test(words) || CLAUSE.test(words.replace(DETERMINER, ''));
  if (!to || isForLater.test(words) || !isSentence) return null;
  return { to, message: asWritten(words), isUnmistakable: true };
}
