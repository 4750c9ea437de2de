import { z } from 'zod';
import { nameKey } from '../../../integrations/drafts/addresses.js';
import type { Directory } from '../../../integrations/capabilities/chat.js';
import { elapsed, HOUR } from '../../../platform/local-time.js';
import type { Situation } from '../../dialogue/situation.js';
import { remark } from '../../outcome.js';
import { core, normalise } from '../../../language/patterns/normalise.js';
import { whole } from '../../../language/patterns/pattern.js';
import type { Reading, Request } from '../../../language/patterns/reading.js';
import { reported, type ErrandOutcome } from '../errand-outcome.js';
import type { ErrandFinding } from '../errand-rules.js';
import { labelOf } from './address.js';
import { HANDLE, IS_ADDRESS } from './read-message.js';
import { addressedSchema, type Addressed } from './slack.types.js';

const OPEN_FOR = 2 * HOUR;
const MOST_OFFERED = 5;
const IS_HANDLE = whole`${HANDLE}`;

const pendingSchema = z.object({
  slackErrand: addressedSchema,
  offered: z.array(z.object({ handle: z.string(), names: z.array(z.string()) })),
});
type Pending = z.infer<typeof pendingSchema>;

export function askWhere(
  given: string,
  { entries, isCut }: Directory,
  errand: Addressed,
): ErrandOutcome {
  const shown = entries.slice(0, MOST_OFFERED);
  const offered = shown.map(({ handle, names }) => ({ handle, names: names.map(nameKey) }));
  const pending: Pending = { slackErrand: errand, offered };
  const asking = (says: string, text: string): ErrandOutcome =>
    reported(says, {
      question: { text, ask: 'errand', pending },
      quotesOutsideText: shown.length > 0,
      isFinal: true,
    });
  if (shown.length > 0) {
    const rows = shown.map((each, index) => `${index + 1}. ${labelOf(each)}\n`).join('');
    const question = 'Reply with a number, or the exact #channel or @name.';
    return asking(`Which do you mean by ${given}?\n${rows}`, question);
  }
  if (IS_ADDRESS.test(given)) {
    return asking("I can't see people's email addresses on Slack.", "What's their @name?");
  }
  const where = given.startsWith('#') ? "among the Slack channels you've joined" : 'on your Slack';
  const caveat = isCut ? ', though there are more than I can look through' : '';
  return asking(`I can't find ${given} ${where}${caveat}.`, 'Which #channel or @name is it?');
}

export function readWhere(
  { requests: [request] }: Reading,
  situation: Situation,
): ErrandFinding | null {
  const [question] = situation.prompts;
  const pending = pendingSchema.safeParse(question?.pending).data;
  if (!question || !pending || elapsed(question.at, situation.now) > OPEN_FOR) return null;
  if (request.intent === 'no') return { intent: 'no', steps: [remark('declined')] };
  const to = handleIn(core(normalise(situation.text)), request, pending);
  const { slackErrand } = pending;
  return to ? { intent: slackErrand.action, steps: [{ ...slackErrand, to }] } : null;
}

function handleIn(words: string, request: Request, { offered }: Pending): string | undefined {
  if (IS_HANDLE.test(words)) return words;
  if (request.intent === 'yes' && offered.length === 1) return offered[0]?.handle;
  if (request.intent === 'choice' && request.target.by === 'numbers') {
    const [number = 0, another] = request.target.numbers;
    return another ? undefined : (number < 0 ? offered.at(number) : offered[number - 1])?.handle;
  }
  const [named, another] = offered.filter(({ handle, names }) =>
    [nameKey(handle), ...names].includes(nameKey(words)),
  );
  return another ? undefined : named?.handle;
}
