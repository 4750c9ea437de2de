import { z } from 'zod';
import { nameKey } from '../../../../../integrations/drafts/addresses.js';
import { core, normalise } from '../../../../../language/patterns/normalise.js';
import { whole } from '../../../../../language/patterns/pattern.js';
import type { Reading, Request } from '../../../../../language/patterns/reading.js';
import { elapsed, HOUR } from '../../../../../platform/local-time.js';
import { callSchema } from '../../../../commands/command.js';
import { draftSlackMessage } from '../../../../commands/slack/draft-slack-message.js';
import { offerRecapSharing } from '../../../../commands/slack/offer-recap-sharing.js';
import { reviseSlackMessage } from '../../../../commands/slack/revise-slack-message.js';
import type { TurnContext } from '../../../../dialogue/turn-context.js';
import type { Interpretation } from '../../../interpretation.js';
import { finding, declining } from '../findings.js';
import { HANDLE } from './read-message.js';

const OPEN_FOR = 2 * HOUR;
const IS_HANDLE = whole`${HANDLE}`;

const pendingSchema = z.object({
  slackCall: z.union([
    callSchema(draftSlackMessage),
    callSchema(reviseSlackMessage),
    callSchema(offerRecapSharing),
  ]),
  offered: z.array(z.object({ handle: z.string(), names: z.array(z.string()) })),
});
type Pending = z.infer<typeof pendingSchema>;

export function readWhere(
  { requests: [request] }: Reading,
  context: TurnContext,
): Interpretation | null {
  const [question] = context.prompts;
  const pending = pendingSchema.safeParse(question?.pending).data;
  if (!question || !pending || elapsed(question.at, context.now) > OPEN_FOR) return null;
  if (request.intent === 'no') return declining();
  const to = handleIn(core(normalise(context.text)), request, pending);
  return to ? finding({ ...pending.slackCall, to }) : null;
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
