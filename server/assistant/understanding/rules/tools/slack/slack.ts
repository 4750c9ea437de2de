import { core, normalise } from '../../../../../language/patterns/normalise.js';
import { capture, whole } from '../../../../../language/patterns/pattern.js';
import type { Reading } from '../../../../../language/patterns/reading.js';
import type { TurnContext } from '../../../../dialogue/turn-context.js';
import type { Interpretation, ToolRule } from '../../../interpretation.js';
import { draftInHand } from '../drafts.js';
import { finding } from '../findings.js';
import { AND_REMIND_ME, movesTask, reminderIn } from '../mail/mail.js';
import { readRevision } from '../mail/read-revision.js';
import { readWhere } from './answers.js';
import { destinationIn, readMessageRequest } from './read-message.js';
import { readRecapAnswer, readRecapRequest } from './recap.js';

const REDIRECTS = whole`(?:no,? )?(?:send|post|put)(?: it| that)? (?:to|in) (.+?)(?: instead)?`;

function readNewMessage(_: Reading, context: TurnContext): Interpretation | null {
  const { text, capabilities } = context;
  const aside = AND_REMIND_ME.exec(text);
  const request = readMessageRequest(text.slice(0, aside?.index));
  if (!request || !(request.isUnmistakable || capabilities.includes('chat'))) return null;
  const { to, message } = request;
  const draft = { command: 'draft_slack_message', to, message } as const;
  return { intent: draft.command, commands: [...reminderIn(aside, context), draft] };
}

function readEdit(reading: Reading, context: TurnContext): Interpretation | null {
  const draft = draftInHand(context);
  if (draft?.kind !== 'message') return null;
  const to = destinationIn(capture(core(normalise(context.text)), REDIRECTS) ?? '');
  const change = to ? null : readRevision(context.text);
  const { message = null, append = null, swaps = [] } = change ?? {};
  if (!(to ?? message ?? append ?? swaps[0]) || movesTask(swaps, reading, context)) return null;
  return finding({
    command: 'revise_slack_message',
    draftId: draft.id,
    to,
    message,
    append,
    swaps,
  });
}

export const SLACK_RULES: ToolRule[] = [
  readRecapAnswer,
  readRecapRequest,
  readNewMessage,
  readWhere,
  readEdit,
];
