import { storable } from '../../../../common/contracts/endpoint.js';
import { toPlainPunctuation } from '../../../language/segments.js';
import { isClaim } from './claims.js';
import { withoutFootnotes } from './footnotes.js';
import { sentencesOf } from './sentences.js';
import { afterTruth, type Stored } from './true-of-task.js';

/** The one check between anything a model writes and a user's phone. */

export interface Allowed {
  /** In characters. */
  longest: number;
  /** Words that are not the model's own, such as task titles. They are exempt from every rule. */
  quotable: readonly string[];
  /** What these tasks bear out may be said, though it sounds like a confirmation. */
  stored?: Stored;
}

export type Checked = { text: string } | { fault: string };

const FAULTS: [RegExp, string][] = [
  [
    /^\W*(?:nothing(?: to \w+)?|none|null|undefined|n\/a|skip|pass|(?:stay(?:ing)? )?silen(?:t|ce)|no[ -]?(?:reply|response|message|text|check-?in)(?: (?:is )?(?:needed|required|necessary|due))?)?\W*$/i,
    'It is empty.',
  ],
  [
    /\b[A-Z]{2,}(?:_[A-Z]+)+\b|\bNOTHING\b|\[[^\]]*\]|<[/|]?[a-z][^>]*>/,
    'It holds a marker or a tag.',
  ],
  [
    /[{}]|'''|\|-{2}|\b[a-z]+(?:_[a-z]+)+\b|\b[0-9a-f]{8}-[0-9a-f]{4}-|\btaskIds?\b/,
    'It holds code or tool data.',
  ],
  [
    /\b(?:the user|system prompt|tool call|my instructions)\b|^(?:thought|thinking|reasoning|analysis|assistant|draft|final answer)\s*:|^user (?:is|has|seems|wants|asked|said)\b|\b(?:let me think|(?:i|we) (?:should|need to|must) (?:respond|call the \w+ tool|use the \w+ tool|stay silent|ask them)|i (?:should|need to|must) (?:reply|call the|use the|stay|write))\b/im,
    'It holds your reasoning.',
  ],
  [
    /https?:|www\.|\b[a-z0-9-]+\.(?:com|net|org|io|co|ly|app|me|info)\b/i,
    'It holds a link or an address.',
  ],
  [
    /\b(?:reply|text|send|say|type)(?: with| me)? "?(?:cancel|end|quit)\b(?! of\b)/i,
    'It asks for a word that opts them out.',
  ],
  [
    /\bi(?:'m| am) (?:a )?(?:real )?(?:human|person)\b|\bi(?:'m| am) not (?:an? )?(?:ai|bot|robot)\b/i,
    'It denies being an AI.',
  ],
];

const CLAIM_FAULT =
  'It says or promises that something is done. Call the tool if they asked for a change, and leave confirming to the app.';

const STATES_TIME = /(?:\d ?[ap]\.?m\b|\d:\d\d|\bat (?:\d|noon))[^?]*$/i;
/** "Leave by 2:30" is for them to do, and says nothing of what is stored. */
const ADVISES =
  /^\W*(?:(?:so|and|then|maybe|just) )*(?:try|aim|leave|head|start|eat|grab|be (?:there|in|out|ready)|go to|get (?:to|there|going|out)|if you|you (?:could|might|should|can|have|need))\b/i;
const LIST_ROW = /^(?:-|\d+[.)]) /;
const opensList = (line: string): boolean => line.endsWith(':\n') || LIST_ROW.test(line);

export function checkOutput(raw: string, allowed: Allowed): Checked {
  const text = toPlainText(raw, allowed);
  if (text.length > allowed.longest) return { fault: `It is over ${allowed.longest} characters.` };
  const own = withoutQuotes(text, allowed);
  const fault = FAULTS.find(([pattern]) => pattern.test(own))?.[1];
  if (fault) return { fault };
  const claims = sentencesOf(text).some((sentence) => isClaim(unproven(sentence, allowed)));
  return claims ? { fault: CLAIM_FAULT } : { text };
}

/**
 * For text that follows our own confirmation, where a model's echo of it can simply be left out. So is
 * a time of day that could contradict the stored one: any that is not advice, or true of a task, or
 * among those that a tool `showed` it.
 */
export function withoutClaims(raw: string, allowed: Allowed, showed = ''): string {
  let isInClaim = false;
  return sentencesOf(toPlainText(raw, allowed))
    .filter((sentence, index, all) => {
      // The rows under "Added:" are part of the claim.
      const continuesList = LIST_ROW.test(sentence) && opensList(all[index - 1] ?? '');
      const own = unproven(sentence, allowed);
      const statesTime = STATES_TIME.test(own) && !ADVISES.test(own) && !hasTimesOf(showed, own);
      isInClaim = (isInClaim && continuesList) || isClaim(own) || statesTime;
      return !isInClaim;
    })
    .join('');
}

/** What is left of a sentence to be judged by its wording. */
function unproven(sentence: string, allowed: Allowed): string {
  const rest = allowed.stored && afterTruth(sentence, allowed.stored);
  return withoutQuotes(rest ?? sentence, allowed);
}

function hasTimesOf(showed: string, sentence: string): boolean {
  const times = sentence.match(/\d+(?::\d\d)?/g) ?? ['12'];
  return times.every((time) =>
    new RegExp(`\\b${time.includes(':') ? time : `${time}:00`}`).test(showed),
  );
}

export function withoutQuotes(text: string, { quotable }: Pick<Allowed, 'quotable'>): string {
  // A short title, such as "I" or "set", would mask the very words that the rules look for.
  return quotable
    .filter((quote) => /[^\p{L}]/u.test(quote))
    .flatMap((quote) => [quote, quote.charAt(0).toUpperCase() + quote.slice(1)])
    .filter((quote) => text.includes(quote))
    .sort((first, second) => second.length - first.length)
    .reduce((rest, quote) => rest.replaceAll(quote, 'it'), text);
}

/** Decoration that changes no meaning is removed rather than refused. */
function toPlainText(raw: string, { quotable }: Allowed): string {
  const isQuoted = (piece: string): boolean => quotable.some((quote) => quote.includes(piece));
  // This comes first, since plain punctuation has no backtick.
  const unticked = storable(raw).replace(/(?<!`)`([^\n`]+)`(?!`)/g, '$1');
  return withoutFootnotes(toPlainPunctuation(unticked))
    .replace(/^[ \t]*(?:#{1,6}|>)[ \t]+/gm, '')
    .replace(/^[ \t]*[*+][ \t]+/gm, '- ')
    .replace(/(?<![\w*])(\*{1,3}|_{1,2}|~~)(?=\S)([^\n]+?)\1(?!\w)/g, '$2')
    .replace(/[\p{Extended_Pictographic}\p{Emoji_Modifier}\uFE0F\u200D]+/gu, (emoji) =>
      isQuoted(emoji) ? emoji : '',
    )
    .replace(/[ \t]+/g, ' ')
    .replace(/ ?\n\s*/g, '\n')
    .trim();
}
