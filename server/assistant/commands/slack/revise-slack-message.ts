import { z } from 'zod';
import { asWorded, defineCommand } from '../command.js';
import { Approvals, draftId, undoDraftChange } from '../drafts/approvals.js';
import { aboutDraft } from '../drafts/word-draft.js';
import { swapped, visible } from '../mail/email.js';
import { rewordingSchema } from '../mail/inputs.js';
import { destinationSchema } from './address.js';
import { MessageKind, problemWith } from './message-kind.js';
import { Workspace } from './workspace.js';

export const reviseSlackMessage = defineCommand({
  name: 'revise_slack_message',
  description:
    'Change their newest Slack draft, which the app then shows again. Leave draftId null, and null or empty whatever stays.',
  input: z.object({ draftId, ...rewordingSchema.shape, to: destinationSchema.nullable() }),
  risk: 'reversible',
  tool: 'chat',
  examples: [],
  uses: { approvals: Approvals, kind: MessageKind, workspace: Workspace },
  async run(input, context) {
    const { approvals, kind, workspace, profile } = context;
    const call = { ...input, command: 'revise_slack_message' };
    const to = input.to ? await workspace.resolve(profile.id, input.to, call) : null;

    return approvals.revise(kind, input.draftId, context, (before, draft) => {
      if (to && 'says' in to) return { refusal: to };
      const changed = input.swaps.reduce(
        (words, { find, put }) => swapped(words, find, put),
        input.message ?? before.text,
      );
      const text = visible(`${changed} ${input.append ?? ''}`);
      const isMiss = input.swaps.length > 0 && changed === before.text;
      const problem = isMiss ? "I can't find those words in the draft." : problemWith(text);
      if (!problem) return { content: { to: to ?? before.to, text } };
      const refusal = `${problem} Nothing is changed or sent. Try again, or reply SHOW.`;
      return { refusal: aboutDraft(draft, refusal) };
    });
  },
  undo: undoDraftChange,
  describe: () => 'change your Slack draft',
  confirm: asWorded,
});
