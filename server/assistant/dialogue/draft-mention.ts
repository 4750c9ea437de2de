import { z } from 'zod';
import { draftKindSchema } from '../../../common/contracts/drafts.js';
import type { PendingQuestion } from '../../conversations/pending-question.js';
import type { TurnContext } from './turn-context.js';

const mentionSchema = z.object({
  id: z.uuid(),
  kind: draftKindSchema,
  /** The revision that the text set out whole, if it did. Only such a text can be approved. */
  shown: z.int().nullable(),
  isOpen: z.boolean(),
});

/** Stored with each text of ours that is about a draft. */
export type DraftMention = z.infer<typeof mentionSchema>;

const pendingSchema = z.object({ approval: mentionSchema });

export function mentionIn(prompt: PendingQuestion | null | undefined): DraftMention | null {
  return pendingSchema.safeParse(prompt?.pending).data?.approval ?? null;
}

/** The draft that "it" would mean. `isLatest` when we have asked nothing since. */
export function draftUnderDiscussion({
  prompts,
}: TurnContext): (DraftMention & { isLatest: boolean }) | null {
  const index = prompts.findIndex(mentionIn);
  const mention = mentionIn(prompts[index]);
  return mention && { ...mention, isLatest: index === 0 };
}
