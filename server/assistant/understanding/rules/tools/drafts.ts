import { matchTitle } from '../../../../language/match-title.js';
import { core, normalise } from '../../../../language/patterns/normalise.js';
import { anywhere, opening, part, whole } from '../../../../language/patterns/pattern.js';
import type { Intent, Reading, Request } from '../../../../language/patterns/reading.js';
import { isInquiry } from '../../../../language/patterns/vocabulary.js';
import { elapsed, HOUR } from '../../../../platform/local-time.js';
import { assentIn, THE_DRAFT } from '../../../commands/drafts/assent.js';
import type { CallNamed } from '../../../commands/registry.js';
import { draftUnderDiscussion } from '../../../dialogue/draft-mention.js';
import type { TurnContext } from '../../../dialogue/turn-context.js';
import type { Interpretation } from '../../interpretation.js';
import { mayBeTheirPick } from '../answers.js';

type Handling = CallNamed<'handle_draft'>['how'];

/** After this long, a loose remark is more likely to be about something else. */
const TOPIC_FOR = 6 * HOUR;

const DROP = part`discard|delete|drop|scrap|trash|bin|ditch|forget(?: about)?|cancel|scratch`;
const NO = part`(?:(?:no+|nope|nah|never ?mind|nvm)[ ,.!]+)?`;
const SHOW = part`show(?: me)?|read(?: me)?|(?:let me |can i )?see|what's|where's`;
const NAMES_IT = part`(?:(?:the|that|this|my) )?(?:e-?mail )?draft`;

const SHOWS_BY_NAME = whole`${SHOW} ${NAMES_IT}(?: again)?`;
const DISCARDS_BY_NAME = whole`${NO}(?:discard|${DROP} ${NAMES_IT})`;
const SHOWS = whole`show|draft|${SHOW} (?:it|that|${THE_DRAFT})(?: again| back)?|what does it say`;
const DISCARDS = whole`
  ${NO}(?:${DROP}(?: it| that| this| ${THE_DRAFT})?|never ?mind|nvm
  |(?:don't|do not) send(?: it| that| this| ${THE_DRAFT})?)`;
const HESITATES = whole`wait|hold on|hang on|not yet|not now|one sec|later`;
const QUALIFIES = opening`(?:y(?:es|eah?|ep|up)|ok(?:ay)?|sure|good|fine)[ ,.!]+(?:but|except)`;
const ABOUT_SENDING = anywhere`send (?:it|that|this)|^send (?:but|after|later|at|in|tomorrow)`;
const NAMES_DRAFT = anywhere`${THE_DRAFT}|e ?mail`;
const CHANGES = new Set<Intent>(['reschedule_task', 'rename_task', 'snooze_task', 'delete_task']);

function handling(how: Handling, draftId: string | null): Interpretation {
  const intent = how === 'remind' ? 'draft_ack' : `draft_${how}`;
  return { intent, commands: [{ command: 'handle_draft', draftId, how }] };
}

/** The open draft that we spoke of last, if nothing has been asked since. */
export function draftInHand(context: TurnContext): ReturnType<typeof draftUnderDiscussion> {
  const draft = draftUnderDiscussion(context);
  const [last] = context.prompts;
  const isFresh = last && elapsed(last.at, context.now) <= TOPIC_FOR;
  return draft?.isLatest && draft.isOpen && isFresh ? draft : null;
}

/** SEND, DISCARD and "show me the draft". Whether a SEND counts is judged when it runs. */
export function readDraftCommand(reading: Reading, context: TurnContext): Interpretation | null {
  // "Send the email" can be the day's one thing. A bare SEND cannot.
  if (NAMES_DRAFT.test(context.text) && mayBeTheirPick(reading, context)) return null;
  const draft = draftUnderDiscussion(context);
  const draftId = draft?.id ?? null;
  const assent = assentIn(context.text);
  if (assent === 'send' || (assent === 'yes' && draft?.isLatest && draft.isOpen)) {
    return { intent: 'draft_send', commands: [{ command: 'approve_draft', draftId }] };
  }

  const words = core(normalise(context.text));
  const isInHand = draftInHand(context) !== null;
  if (SHOWS_BY_NAME.test(words) || (isInHand && SHOWS.test(words)))
    return handling('show', draftId);
  const discards = DISCARDS_BY_NAME.test(words) || (isInHand && DISCARDS.test(words));
  return discards ? handling('discard', draftId) : null;
}

const NAMES_ITS_WORDING = /\bthe (?:\w+ )?(?:line|sentence|paragraph)\b/i;

/** "Make it Friday" and "remove the last line" read as changes to a task, but name none. */
function changesNoTask(request: Request, { openTasks }: TurnContext): boolean {
  if (!CHANGES.has(request.intent) || !('target' in request)) return false;
  const { target } = request;
  if (target.by !== 'words') return target.by === 'context';
  return matchTitle(target.words, openTasks).matches.length === 0;
}

/** What is said to a draft that no other rule understood. It must come after them all. */
export function readDraftRemark(reading: Reading, context: TurnContext): Interpretation | null {
  const draft = draftInHand(context);
  if (!draft) return null;
  const [request] = reading.requests;
  const text = normalise(context.text);
  if (request.intent === 'no' || HESITATES.test(text)) return handling('hold', draft.id);

  const isQualified = QUALIFIES.test(text) || ABOUT_SENDING.test(text);
  const agrees = request.intent === 'yes' || request.intent === 'ack';
  if (agrees && reading.sure && !reading.when && !isQualified) return handling('remind', draft.id);

  const isAboutIt = changesNoTask(request, context) || NAMES_ITS_WORDING.test(text);
  const isLoose = request.intent === 'other' && draft.shown !== null && !isInquiry(text);
  const mayBeEdit = request.intent === 'time_only' || agrees || isAboutIt || isLoose;
  const isTask = request.intent === 'add_task' && /\bremind me\b/i.test(text);
  if (isTask || !(isQualified || mayBeEdit)) return null;
  return { ...handling('hold', draft.id), needsModel: true };
}
