import { z } from 'zod';
import { purposeSchema } from '../../../../common/contracts/default-accounts.js';
import { TOOL_NAMES, toolSchema } from '../../../../common/contracts/integrations.js';
import { elapsed, HOUR } from '../../../platform/local-time.js';
import type { Situation, Step } from '../../dialogue/situation.js';
import { reported, type ErrandOutcome } from '../errand-outcome.js';

const OPEN_FOR = 2 * HOUR;

const questionSchema = z.object({
  purpose: purposeSchema,
  options: z.array(
    z.object({
      tool: toolSchema,
      account: z.string(),
      /** What they asked for, with this account named. */
      errand: z.custom<Step>((stored) => typeof stored === 'object'),
    }),
  ),
});
const pendingSchema = z.object({ account: questionSchema });
export type AccountQuestion = z.infer<typeof questionSchema>;

const QUESTIONS = {
  mail: "Which account should your email go from? I'll remember it.",
  calendar: "Which calendar should new events go on? I'll remember it.",
};

export function askWhichAccount(account: AccountQuestion): ErrandOutcome {
  const lines = account.options.map(
    ({ tool, account: label }, index) => `${index + 1}. ${TOOL_NAMES[tool]} (${label})`,
  );
  const text = [QUESTIONS[account.purpose], ...lines].join('\n');
  return reported('', { question: { text, ask: 'errand', pending: { account } }, isFinal: true });
}

/** A reminder can land between our question and its answer. `isLatest` is false if one has. */
export function openAccountQuestion({
  prompts,
  now,
}: Situation): (AccountQuestion & { isLatest: boolean }) | null {
  const reply = prompts.find(({ kind }) => kind === 'reply');
  if (!reply || elapsed(reply.at, now) > OPEN_FOR) return null;
  const question = pendingSchema.safeParse(reply.pending).data?.account;
  return question ? { ...question, isLatest: reply === prompts[0] } : null;
}
