import { z } from 'zod';
import { DraftsService } from '../../../integrations/drafts/drafts.service.js';
import { draftLink } from '../../../scheduler/wording/links.js';
import { asWorded, defineCommand } from '../command.js';
import { Approvals, draftId } from './approvals.js';
import { aboutDraft, fitsInAText, HOW_TO_APPROVE, showDraft, wordClosed } from './word-draft.js';

export const handleDraft = defineCommand({
  name: 'handle_draft',
  description: 'Show or discard a draft, or hold it back.',
  input: z.object({
    draftId,
    /** `hold` is for a change that the rules cannot make, and `remind` for an "ok". */
    how: z.enum(['show', 'discard', 'hold', 'remind']),
  }),
  risk: 'irreversible',
  isInternal: true,
  examples: ['show me the draft', 'discard'],
  uses: { approvals: Approvals, drafts: DraftsService },
  run(input, context) {
    const { approvals, drafts, speaker, changed } = context;
    return approvals.withOpen(input.draftId, context, async (draft) => {
      switch (input.how) {
        case 'show':
          return showDraft(draft, '', speaker);
        case 'remind':
          return fitsInAText(draft)
            ? aboutDraft(draft, `It hasn't gone yet. ${HOW_TO_APPROVE}`)
            : showDraft(draft, "It hasn't gone yet.", speaker);
        case 'hold':
          return approvals.hold(draft);
        case 'discard':
          await drafts.discard(draft);
          changed({ id: draft.id });
          return wordClosed(draft, 'discarded', speaker);
      }
    });
  },
  undo: ({ id }: { id: string }, { speaker }) =>
    `I can't bring back a discarded draft, so ask me for a new one. Its words are here: ${draftLink(speaker, id)}`,
  confirm: asWorded,
});
