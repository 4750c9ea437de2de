import { shorten } from '../../../language/wording/titles.js';
import type { Call } from '../../dialogue/call.js';
import { reported, type ReplyPart } from '../reply-part.js';
import type { Unresolved } from './recipients.js';

const LONGEST_QUOTED = 80;
const MOST_NAMESAKES_SHOWN = 4;

/** What an email still lacks. `given` is the recipient, as the call has them. */
interface Lacking {
  lacks: 'people' | 'message' | 'address';
  given?: string;
  call: Call;
}

export function askAboutEmail(text: string, mail: Lacking): ReplyPart {
  return reported('', { question: { text, ask: 'command', pending: { mail } }, isFinal: true });
}

export function askForAddress(unresolved: Unresolved, call: Call): ReplyPart {
  const { given } = unresolved;
  const quoted = shorten(given, LONGEST_QUOTED);
  if (unresolved.problem === 'namesakes') {
    const shown = unresolved.addresses.slice(0, MOST_NAMESAKES_SHOWN).join(', ');
    const text = `I know more than one ${quoted}: ${shown}. Which address should I use? I'll remember it.`;
    return { ...askAboutEmail(text, { lacks: 'address', given, call }), quotesOutsideText: true };
  }
  const questions = {
    unknown_name: `What's the email address for ${quoted.replace(/^my /i, 'your ')}? I'll remember it.`,
    malformed: `"${quoted}" isn't an address I can send to. What should it be?`,
    // It is not repeated, since it came from a model or from someone else's words.
    not_typed: "I only write to addresses that you've given me yourself. What's the address?",
  };
  return askAboutEmail(questions[unresolved.problem], { lacks: 'address', given, call });
}
