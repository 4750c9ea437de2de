import { z } from 'zod';
import { addressesIn } from '../../../integrations/drafts/addresses.js';
import { elapsed, HOUR, MINUTE } from '../../../platform/local-time.js';
import type { Situation, Step } from '../../dialogue/situation.js';
import { core, normalise } from '../../../language/patterns/normalise.js';
import { anywhere, whole } from '../../../language/patterns/pattern.js';
import type { Intent, Reading, Request } from '../../../language/patterns/reading.js';
import { shorten } from '../../../language/wording/titles.js';
import { reported, type ErrandOutcome } from '../errand-outcome.js';
import type { ErrandFinding } from '../errand-rules.js';
import { DRAFT_EMAIL, REVISE_EMAIL, type NewEmail, type Revision } from './mail.types.js';
import { isOnePerson, readPeopleAndWords } from './read-email.js';
import { couldBeName, type Unresolved } from './recipients.js';
import { toMessage } from './reported-speech.js';

/** An address may have to be looked up, and cannot be mistaken. Other answers can be any words. */
const OPEN_FOR: Record<Waiting['lacks'], number> = {
  address: 2 * HOUR,
  people: 15 * MINUTE,
  message: 15 * MINUTE,
};
const LONGEST_QUOTED = 80;

const GIVES_UP = whole`
  no+|nope|nah|never ?mind|nvm|discard|(?:forget|drop|cancel|scrap|skip) (?:it|that)|idk|no idea
  |(?:i )?don't (?:know|have it)`;
const FOR_US = anywhere`
  (?:remind|nudge|nag|keep on) me|let me forget|help me remember|make sure i (?:don't|do not) forget
  |(?:set|add|make|create|new)(?: me)?(?: up)?(?: an?)? (?:reminder|task)|^reminder to|my (?:list|tasks)`;
/** Whatever we have asked, these are no part of an email. */
const NOT_ANSWERS = new Set<Intent>([
  'yes',
  'ack',
  'list_tasks',
  'whats_next',
  'add_note',
  'list_notes',
  'calendar_query',
  'pause',
  'set_mode',
  'set_tone',
  'set_check_ins',
  'set_quiet_hours',
  'set_days_off',
]);
const TASK_COMMANDS = new Set<Intent>(['complete_task', 'snooze_task', 'skip_task', 'delete_task']);

const waitingSchema = z.discriminatedUnion('lacks', [
  z.object({ lacks: z.enum(['people', 'message']), errand: DRAFT_EMAIL.schema }),
  z.object({
    lacks: z.literal('address'),
    /** The recipient, as the errand has them. */
    given: z.string(),
    errand: z.union([DRAFT_EMAIL.schema, REVISE_EMAIL.schema]),
  }),
]);
const pendingSchema = z.object({ mail: waitingSchema });
type Waiting = z.infer<typeof waitingSchema>;

function asking(text: string, mail: Waiting): ErrandOutcome {
  return reported('', { question: { text, ask: 'errand', pending: { mail } }, isFinal: true });
}

export function askForTheRest(errand: NewEmail): ErrandOutcome {
  return errand.to.length === 0
    ? asking('Who should the email go to?', { lacks: 'people', errand })
    : asking('What should the email say?', { lacks: 'message', errand });
}

export function askForAddress(
  { problem, given }: Unresolved,
  errand: NewEmail | Revision,
): ErrandOutcome {
  const quoted = shorten(given, LONGEST_QUOTED);
  const questions = {
    unknown_name: `What's the email address for ${quoted.replace(/^my /i, 'your ')}? I'll remember it.`,
    malformed: `"${quoted}" isn't an address I can send to. What should it be?`,
    // It is not repeated, since it came from a model or from someone else's words.
    not_typed: "I only write to addresses that you've given me yourself. What's the address?",
  };
  return asking(questions[problem], { lacks: 'address', given, errand });
}

function withAddress(errand: NewEmail | Revision, given: string, address: string): Step[] {
  const isName = couldBeName(given);
  const fill = (people: string[]): string[] =>
    people.map((one) => (one !== given ? one : isName ? `${given} <${address}>` : address));
  const filled =
    errand.action === 'draft_email'
      ? { ...errand, to: fill(errand.to), cc: fill(errand.cc) }
      : {
          ...errand,
          to: errand.to && fill(errand.to),
          addTo: fill(errand.addTo),
          addCc: fill(errand.addCc),
        };
  return isName ? [{ action: 'remember_address', name: given, address }, filled] : [filled];
}

function stepsFor(waiting: Waiting, text: string): Step[] | null {
  if (waiting.lacks === 'address') {
    const [address, another] = addressesIn(text);
    if (address && !another) return withAddress(waiting.errand, waiting.given, address);
    if (!text.includes('@')) return null;
    const again = "I couldn't read one whole address there. Could you send it on its own?";
    return [asking(again, waiting)];
  }
  const { errand } = waiting;
  if (waiting.lacks === 'message') {
    const indirect = /^(?:(?:just )?(?:say|tell (?:her|him|them))(?: that)?|that(?= i| we)) (.+)/is;
    const words = indirect.exec(text)?.[1];
    const message = toMessage(words ? 'say' : 'quote', words ?? text, isOnePerson(errand.to));
    return [{ ...errand, message }];
  }
  const named = readPeopleAndWords(text.replace(/^to /i, ''))?.email;
  if (!named?.to.length) return null;
  return [{ ...errand, to: named.to, cc: named.cc, message: named.message || errand.message }];
}

/** "Done" and "snooze 2" are about a task. "I finished the report" could be the email. */
function isNoMessage(request: Request): boolean {
  const isCommand = 'target' in request && request.target.by !== 'words';
  return NOT_ANSWERS.has(request.intent) || (isCommand && TASK_COMMANDS.has(request.intent));
}

/** The answer to "Who should it go to?", "What's the address?" or "What should it say?". */
export function readMailAnswer({ requests }: Reading, situation: Situation): ErrandFinding | null {
  const { prompts, now, text } = situation;
  // A reminder can land between our question and its answer. Only an address is then unmistakable.
  const question = text.includes('@') ? prompts.find(({ kind }) => kind === 'reply') : prompts[0];
  const waiting = pendingSchema.safeParse(question?.pending).data?.mail;
  if (!question || !waiting || elapsed(question.at, now) > OPEN_FOR[waiting.lacks]) return null;

  if (GIVES_UP.test(core(normalise(text)))) {
    return { intent: 'email_dropped', steps: [reported("OK, I'll leave that. Nothing was sent.")] };
  }
  const [request] = requests;
  const isOtherRequest =
    waiting.lacks === 'people' ? request.intent !== 'other' : isNoMessage(request);
  if (isOtherRequest && !text.includes('@')) return null;
  const steps = FOR_US.test(normalise(text)) ? null : stepsFor(waiting, text.trim());
  return steps && { intent: 'draft_email', steps };
}
