import type { Situation } from '../../dialogue/situation.js';
import { core, normalise } from '../../../language/patterns/normalise.js';
import { capture, whole } from '../../../language/patterns/pattern.js';
import type { Reading } from '../../../language/patterns/reading.js';
import { draftInHand } from '../approvals/approvals.rules.js';
import type { ErrandFinding, ErrandRule } from '../errand-rules.js';
import { AND_REMIND_ME, movesTask, reminderIn } from '../mail/mail.rules.js';
import { readRevision } from '../mail/read-revision.js';
import { destinationIn, readMessageRequest } from './read-message.js';
import { readRecapAnswer, readRecapRequest } from './recap.rules.js';
import { readWhere } from './where-question.js';

const REDIRECTS = whole`(?:no,? )?(?:send|post|put)(?: it| that)? (?:to|in) (.+?)(?: instead)?`;

function readNewMessage(_: Reading, situation: Situation): ErrandFinding | null {
  const { text, capabilities } = situation;
  const aside = AND_REMIND_ME.exec(text);
  const request = readMessageRequest(text.slice(0, aside?.index));
  if (!request || !(request.isUnmistakable || capabilities.includes('chat'))) return null;
  const draft = {
    action: 'draft_slack_message',
    to: request.to,
    message: request.message,
  } as const;
  return { intent: draft.action, steps: [...reminderIn(aside, situation), draft] };
}

function readEdit(reading: Reading, situation: Situation): ErrandFinding | null {
  const draft = draftInHand(situation);
  if (draft?.kind !== 'message') return null;
  const to = destinationIn(capture(core(normalise(situation.text)), REDIRECTS) ?? '');
  const change = to ? null : readRevision(situation.text);
  const { message = null, append = null, swaps = [] } = change ?? {};
  if (!(to ?? message ?? append ?? swaps[0]) || movesTask(swaps, reading, situation)) return null;
  const action = 'revise_slack_message';
  return { intent: action, steps: [{ action, draftId: draft.id, to, message, append, swaps }] };
}

export const SLACK_RULES: ErrandRule[] = [
  readRecapAnswer,
  readRecapRequest,
  readNewMessage,
  readWhere,
  readEdit,
];
