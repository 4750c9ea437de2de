import type { Directory } from '../../../integrations/capabilities/chat.js';
import { nameKey } from '../../../integrations/drafts/addresses.js';
import type { Call } from '../../dialogue/call.js';
import { IS_ADDRESS } from '../../understanding/rules/tools/slack/read-message.js';
import { reported, type ReplyPart } from '../reply-part.js';
import { labelOf } from './address.js';

const MOST_OFFERED = 5;

export function askWhere(given: string, { entries, isCut }: Directory, call: Call): ReplyPart {
  const shown = entries.slice(0, MOST_OFFERED);
  const offered = shown.map(({ handle, names }) => ({ handle, names: names.map(nameKey) }));
  const pending = { slackCall: call, offered };
  const asking = (says: string, text: string): ReplyPart =>
    reported(says, {
      question: { text, ask: 'command', pending },
      quotesOutsideText: shown.length > 0,
      isFinal: true,
    });
  if (shown.length > 0) {
    const rows = shown.map((each, index) => `${index + 1}. ${labelOf(each)}\n`).join('');
    const question = 'Reply with a number, or the exact #channel or @name.';
    return { ...asking(`Which do you mean by ${given}?\n${rows}`, question), isUnsure: true };
  }
  if (IS_ADDRESS.test(given)) {
    return asking("I can't see people's email addresses on Slack.", "What's their @name?");
  }
  const where = given.startsWith('#') ? "among the Slack channels you've joined" : 'on your Slack';
  const caveat = isCut ? ', though there are more than I can look through' : '';
  return asking(`I can't find ${given} ${where}${caveat}.`, 'Which #channel or @name is it?');
}
