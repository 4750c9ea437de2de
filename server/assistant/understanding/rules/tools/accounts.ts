import type { Purpose } from '../../../../../common/contracts/default-accounts.js';
import type { Tool } from '../../../../../common/contracts/integrations.js';
import { core, normalise } from '../../../../language/patterns/normalise.js';
import {
  anywhere,
  capture,
  closing,
  opening,
  part,
  peel,
  whole,
} from '../../../../language/patterns/pattern.js';
import type { Reading } from '../../../../language/patterns/reading.js';
import { readPointer } from '../../../../language/patterns/target.js';
import {
  askWhichAccount,
  openAccountQuestion,
  type AccountQuestion,
} from '../../../commands/connections/account-question.js';
import { parseCall, type CommandCall } from '../../../commands/registry.js';
import { saying } from '../../../commands/talk/say.js';
import { stockReply } from '../../../commands/talk/stock-reply.js';
import type { TurnContext } from '../../../dialogue/turn-context.js';
import type { Interpretation, ToolRule } from '../../interpretation.js';
import { ACCOUNT, accountIn } from './account-names.js';

const ALWAYS = part`by default|as (?:the |my )?default|from now on|going forward|always`;
const MAIL = part`(?:all )?(?:my |new )?(?:e-?mails?|mail)`;
const EVENTS = part`(?:all )?(?:my )?(?:new )?(?:calendar )?(?:events|meetings)`;
const KIND = part`(?: (?:for )?(?:${MAIL}|${EVENTS}|calendar|sender|mailbox))?(?: account| address)?`;
const SETS_DEFAULT = [
  whole`(?:make|set|use) (${ACCOUNT}) (?:as |to )?(?:my |the )?default${KIND}`,
  whole`(?:set|change|switch|make) (?:my |the )?default${KIND} (?:to )?(${ACCOUNT})`,
  whole`(?:my )?default${KIND}(?: is| to| should be|:) (${ACCOUNT})`,
  whole`(?:${ALWAYS},? )?(?:put|add) (?:all )?(?:my )?new (?:calendar )?events (?:on|in|to) (${ACCOUNT})`,
];
/** These are about one email or event, unless the text says that they are for good. */
const USES = [
  whole`(?:send(?: ${MAIL})?|e-?mail) (?:from|with|via|using|through) (${ACCOUNT})`,
  whole`(?:put|add|save) ${EVENTS} (?:on|in|to) (${ACCOUNT})`,
  whole`use (${ACCOUNT})(?: (?:for|to send) (?:${MAIL}|${EVENTS}|sending))?`,
];
const FOR_GOOD = [opening`${ALWAYS}`, closing`${ALWAYS}`];
const ABOUT: [Purpose, RegExp][] = [
  ['calendar', anywhere`events|meetings|g?cal\w*|apple|icloud`],
  ['mail', anywhere`send\w*|(?:e-?|g ?|hot)?mail\w*`],
];

const THIS_ONCE = closing`(?:but )?(?:just |only )?(?:for )?(?:this (?:once|time|one)|now|once)(?: only)?`;
const FILLER = opening`use|(?:send|put|add)(?: it| them)?|from|on|in|to|with|via|let's|go with`;
const NAMES_ACCOUNT = whole`${ACCOUNT}`;
const GIVES_UP = whole`no+|nope|neither|none|never ?mind|nvm|(?:forget|cancel|drop) (?:it|that)`;

function settingDefault(purpose: Purpose, tool: Tool): CommandCall {
  return purpose === 'mail'
    ? { command: 'set_default_mailbox', tool }
    : { command: 'set_default_calendar', tool };
}

function optionMeant(
  words: string,
  { purpose, options, isLatest }: AccountQuestion & { isLatest: boolean },
): AccountQuestion['options'][number] | undefined {
  if (NAMES_ACCOUNT.test(words)) {
    return options.find(({ tool }) => tool === accountIn(words, purpose));
  }
  const [addressed, another] = options.filter(
    ({ account }) => account.toLowerCase() === words.toLowerCase(),
  );
  if (addressed && !another) return addressed;
  const pointer = isLatest ? readPointer(words) : null;
  const [number, second] = pointer?.by === 'numbers' ? pointer.numbers : [];
  return number && !second ? options.at(number < 0 ? number : number - 1) : undefined;
}

/** The answer to "Which account should your email go from?", after which the request goes on. */
function readAccountAnswer({ requests }: Reading, context: TurnContext): Interpretation | null {
  const question = openAccountQuestion(context);
  if (!question) return null;
  const { purpose, options, isLatest } = question;
  const words = core(normalise(context.text));
  const intent = 'account_answer';
  const named = defaultNamedIn(words) ?? peel(words, THIS_ONCE, FILLER, ...FOR_GOOD);
  const option = optionMeant(named, question);
  if (option) {
    const kept = THIS_ONCE.test(words) ? [] : [settingDefault(purpose, option.tool)];
    return { intent, commands: [...kept, ...[parseCall(option.call) ?? []].flat()] };
  }
  if (!isLatest) return null;
  if (GIVES_UP.test(words)) return { intent, commands: [stockReply('declined')] };
  const isUnclear = ['yes', 'choice'].includes(requests[0].intent);
  return isUnclear ? { intent, commands: [saying(askWhichAccount({ purpose, options }))] } : null;
}

function defaultNamedIn(words: string): string | null {
  const plain = peel(words, ...FOR_GOOD);
  return capture(words, ...SETS_DEFAULT) ?? (plain === words ? null : capture(plain, ...USES));
}

/** "Send from Outlook by default", "put new events on Google Calendar". With neither named, both. */
function readNewDefault(_: Reading, { text, capabilities }: TurnContext): Interpretation | null {
  const words = core(normalise(text));
  const named = defaultNamedIn(words);
  if (!named) return null;
  const about = ABOUT.find(([, pattern]) => pattern.test(words))?.[0];
  const usable = (['mail', 'calendar'] as const).filter((each) => capabilities.includes(each));
  const commands = (about ? [about] : usable).flatMap((purpose) => {
    const tool = accountIn(named, purpose);
    return tool ? settingDefault(purpose, tool) : [];
  });
  return commands.length > 0 ? { intent: 'set_default_account', commands } : null;
}

export const ACCOUNT_RULES: ToolRule[] = [readAccountAnswer, readNewDefault];
