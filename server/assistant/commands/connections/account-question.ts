import { z } from 'zod';
import { purposeSchema } from '../../../../common/contracts/default-accounts.js';
import { TOOL_NAMES, toolSchema } from '../../../../common/contracts/integrations.js';
import { elapsed, HOUR } from '../../../platform/local-time.js';
import { storedCallSchema } from '../../dialogue/call.js';
import type { TurnContext } from '../../dialogue/turn-context.js';
import { reported, type ReplyPart } from '../reply-part.js';

const OPEN_FOR = 2 * HOUR;

const questionSchema = z.object({
  purpose: purposeSchema,
  options: z.array(
    z.object({
      tool: toolSchema,
      account: z.string(),
      /** What they asked for, with this account named. */
      call: storedCallSchema,
    }),
  ),
});
const pendingSchema = z.object({ account: questionSchema });
export type AccountQuestion = z.infer<typeof questionSchema>;

const QUESTIONS = {
  mail: "Which account should your email go from? I'll remember it.",
  calendar: "Which calendar should new events go on? I'll remember it.",
};

export function askWhichAccount(account: AccountQuestion): ReplyPart {
  const lines = account.options.map(
    ({ tool, account: label }, index) => `${index + 1}. ${TOOL_NAMES[tool]} (${label})`,
  );
  const text = [QUESTIONS[account.purpose], ...lines].join('\n');
  return reported('', { question: { text, ask: 'command', pending: { account } }, isFinal: true });
}

/** A reminder can land between our question and its answer. `isLatest` is false if one has. */
export function openAccountQuestion({
  prompts,
  now,
}: TurnContext): (AccountQuestion & { isLatest: boolean }) | null {
  const reply = prompts.find(({ kind }) => kind === 'reply');
  if (!reply || elapsed(reply.at, now) > OPEN_FOR) return null;
  const question = pendingSchema.safeParse(reply.pending).data?.account;
  return question ? { ...question, isLatest: reply === prompts[0] } : null;
}
