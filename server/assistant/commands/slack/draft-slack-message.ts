import { z } from 'zod';
import { userText } from '../../../../common/contracts/endpoint.js';
import { asWorded, defineCommand } from '../command.js';
import { Approvals, undoDraftChange } from '../drafts/approvals.js';
import { visible } from '../mail/email.js';
import { reported } from '../reply-part.js';
import { destinationSchema } from './address.js';
import { MessageKind, problemWith } from './message-kind.js';
import { Workspace } from './workspace.js';

export const draftSlackMessage = defineCommand({
  name: 'draft_slack_message',
  description:
    'Draft a Slack message, which the app shows them. You cannot send it: only their own SEND can. Write message in their voice, as plain text, with no fact that they did not give.',
  input: z.object({ to: destinationSchema, message: userText.min(1) }),
  risk: 'reversible',
  tool: 'chat',
  examples: ['post in #team that the deck is ready'],
  uses: { approvals: Approvals, kind: MessageKind, workspace: Workspace },
  async run(input, context) {
    const { approvals, kind, workspace, profile } = context;
    const text = visible(input.message);
    const problem = problemWith(text);
    if (problem) return reported(`${problem} I haven't drafted it.`, { isFinal: true });
    const call = { ...input, command: 'draft_slack_message' };
    const to = await workspace.resolve(profile.id, input.to, call);
    return 'says' in to ? to : approvals.propose(kind, { to, text }, context);
  },
  undo: undoDraftChange,
  describe: ({ to }) => `draft a Slack message to ${to}`,
  confirm: asWorded,
});
