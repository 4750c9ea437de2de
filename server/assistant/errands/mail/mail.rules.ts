import { addressesIn } from '../../../integrations/drafts/addresses.js';
import { mayBeTheirPick } from '../../dialogue/answers.js';
import { decide } from '../../dialogue/decide.js';
import type { Situation, Step } from '../../dialogue/situation.js';
import { matchTitle } from '../../../language/match-title.js';
import { core, normalise } from '../../../language/patterns/normalise.js';
import { capture, part, whole } from '../../../language/patterns/pattern.js';
import { read } from '../../../language/patterns/read.js';
import type { Reading } from '../../../language/patterns/reading.js';
import { draftInHand } from '../approvals/approvals.rules.js';
import { draftUnderDiscussion } from '../approvals/draft-mention.js';
import { keepTask } from '../connect/keep-task.js';
import type { ErrandFinding, ErrandRule } from '../errand-rules.js';
import { readMailAnswer } from './mail-questions.js';
import type { Revision } from './mail.types.js';
import { readEmailRequest, type EmailRequest } from './read-email.js';
import { readRevision } from './read-revision.js';
import { couldBeName, peopleIn } from './recipients.js';

const NO_CHANGE: Omit<Revision, 'draftId'> = {
  action: 'revise_email',
  from: null,
  to: null,
  addTo: [],
  addCc: [],
  remove: [],
  subject: null,
  message: null,
  append: null,
  swaps: [],
};
const LONGEST_SEARCH = 200;

/** Said to us, and no part of the email. */
export const AND_REMIND_ME =
  /(?:[,.]? (?:and|then)|\.) (?:then |also )?(remind me (?:to|at|in|on|tomorrow)\b[^"”]*)$/i;
const MAIL = part`e-?mails?|mail`;
const GIVES_ADDRESS = [
  whole`(?:remember (?:that )?)?(.+?)(?:'s|s'|’s) (?:new )?e-?mail(?: address)?(?: is(?: now)?|:) \S+@\S+`,
  whole`(?:remember (?:that )?)?(?:the )?e-?mail(?: address)? for (.+?) is \S+@\S+`,
];
const SEARCHES = [
  whole`
    (?:(?:are there |is there |do i have |did i get |have i (?:got|had) |got )?any
    |did i get(?: an?)?|do i have(?: an?)?|is there an?|(?:search|look|check) for(?: an?| the)?)
    ( new| unread)? ${MAIL}(?: from (.+?))?(?: (?:about|regarding|mentioning) (.+?))?(?: yet| today)?`,
  whole`(?:did|has) ()(.+?) e-?mail(?:ed)?(?: me)?(?: back)?(?: about (.+?))?(?: yet| today)?`,
  whole`search (?:my |the )?(?:inbox|g?mail|outlook|e-?mails?) for ()(?:${MAIL} from (.+)|(.+))`,
  whole`(?:what's|anything)( new)? in my inbox`,
];

/** "Email the landlord about the leak" is a thing to do, until it says what to write or to where. */
function isForUs(
  { email, manner, verb, mayBeList }: EmailRequest,
  reading: Reading,
  situation: Situation,
): boolean {
  const {
    requests: [request],
    when,
  } = reading;
  const hasAddress = email.to.some((person) => person.includes('@'));
  if (email.to.some((person) => /^me$/i.test(person))) return false;
  if (mayBeList && !hasAddress) return false;
  if (verb === 'tell') return hasAddress && manner !== null;
  if (manner && manner !== 'topic') return email.to.length > 0 || verb !== 'email';

  const isForLater = when !== null && (request.intent === 'add_task' || !hasAddress);
  const isPick = !hasAddress && mayBeTheirPick(reading, situation);
  if ((isForLater || isPick) && verb !== 'draft') return false;
  const canWrite = situation.capabilities.includes('mail');
  return (
    hasAddress || (verb === 'draft' && (canWrite || !!manner)) || (verb === 'send' && canWrite)
  );
}

export function reminderIn(aside: RegExpExecArray | null, situation: Situation): Step[] {
  return aside?.[1] ? decide(read(aside[1], situation), situation) : [];
}

function readNewEmail(reading: Reading, situation: Situation): ErrandFinding | null {
  const { text } = situation;
  const aside = AND_REMIND_ME.exec(text);
  const words = text.slice(0, aside?.index);
  const request = readEmailRequest(words);
  if (!request || !isForUs(request, reading, situation)) return null;
  const reminder = reminderIn(aside, situation);
  const canWrite = situation.capabilities.includes('mail');
  const tool = request.email.from ?? 'gmail';
  const kept = !canWrite && keepTask(tool, read(words, situation), { ...situation, text: words });
  if (kept) return { ...kept, steps: [...reminder, ...kept.steps] };
  // Given only a topic, the rules can write no more than one line.
  const prefersModel = request.manner === 'topic' && canWrite;
  return {
    intent: 'draft_email',
    steps: [...reminder, request.email],
    prefersModel,
  };
}

/** "Change the dentist to Friday" is no edit to a draft. */
export function movesTask(
  [swap]: Revision['swaps'],
  { requests }: Reading,
  { openTasks }: Situation,
): boolean {
  const isMove = requests[0].intent === 'reschedule_task';
  return isMove && swap !== undefined && matchTitle(swap.find, openTasks).strong;
}

function readEdit(reading: Reading, situation: Situation): ErrandFinding | null {
  const draft = draftUnderDiscussion(situation);
  const change = draft?.kind === 'email' && draft.isOpen && readRevision(situation.text);
  if (!change) return null;

  // Once the talk has moved on, only words that belong to email bring it back.
  const isUnmistakable =
    change.from || /^(?:subject|cc|make it say|send it to)\b/i.test(situation.text.trim());
  const isMeant =
    isUnmistakable ||
    (draftInHand(situation) && !movesTask(change.swaps ?? [], reading, situation));
  if (!isMeant) return null;
  return { intent: 'revise_email', steps: [{ ...NO_CHANGE, ...change, draftId: draft.id }] };
}

function readAddress(_: Reading, { text }: Situation): ErrandFinding | null {
  const name = capture(core(normalise(text)), ...GIVES_ADDRESS);
  const [address] = addressesIn(text);
  if (!name || !address || !couldBeName(name)) return null;
  return { intent: 'remember_address', steps: [{ action: 'remember_address', name, address }] };
}

function readSearch(_: Reading, { text }: Situation): ErrandFinding | null {
  const words = core(normalise(text));
  const match = SEARCHES.map((pattern) => pattern.exec(words)).find(Boolean);
  if (!match || words.length > LONGEST_SEARCH) return null;
  const [, unread, from = null, about = null] = match;
  if (from && peopleIn(from)?.length !== 1) return null;
  const query = { from, words: about?.replace(/^(?:the|my) /i, '') ?? null, onlyUnread: !!unread };
  return { intent: 'search_mail', steps: [{ action: 'search_mail', ...query }] };
}

export const MAIL_RULES: ErrandRule[] = [
  readNewEmail,
  readMailAnswer,
  readEdit,
  readAddress,
  readSearch,
];
