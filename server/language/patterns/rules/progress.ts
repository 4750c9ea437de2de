import { wordsOf } from '../normalise.js';
import { anywhere, capture, closing, opening, part, peel, whole } from '../pattern.js';
import { surely, type Clause, type Finding } from '../rule.js';
import { readPointer, readTarget } from '../target.js';
import { CHAT, ERRAND_VERB, I_AM, IT, LIST, QUESTION } from '../vocabulary.js';

const MAX_SUBJECT_WORDS = 8;

const DONE = part`do+ne+|dne|finished|finsihed|completed?|sorted|handled|taken care of`;
const I_JUST = part`(?:(?:i|we)(?:'ve| have)? )?(?:(?:just|already|finally|also) ){0,2}`;
const AFTERTHOUGHT = closing`
  now|already|finally|too|as well|earlier|today|yesterday|this morning|last night|yay
  |woo+(?:hoo+)?|phew`;

const MARKED = [
  whole`mark(?: (.+?))?(?: as)? (?:${DONE})(?: on ${LIST})?`,
  whole`
    (?:check|tick|cross|mark) off(?: (.+))?
    |(?:check|tick|cross|mark) (.+) off(?: (?:of )?(?:${LIST}))?`,
];
const CLAIMED = [
  whole`
    (?:(?:${I_AM}|it's|that's|is) )?${I_JUST}(?:${DONE})(?: and dusted|,? done)?
    |(?:i )?(?:just|already) did`,
  whole`(?:${I_AM} )?(all|both) (?:${DONE})`,
  whole`(?:${I_AM} )?${I_JUST}(?:all )?(?:done|finished) with (.+)`,
  whole`${I_JUST}(?:finished|completed|took care of|knocked out|wrapped up|done)[:,]? (.+)`,
  whole`${I_JUST}got (.+) done`,
  whole`(.+?)(?:'s| is| are| has been|:| -|,)? (?:all |now |finally )?(?:${DONE})`,
];
const FED_UP = whole`${I_AM} (?:done|finished) with (?:this|it all|all (?:of )?this|everything)`;
const DID = whole`${I_JUST}(?:did|complete) (.+)`;
/** Words that turn "done" into a plan, a denial, a feeling or praise. */
const NOT_A_CLAIM = anywhere`
  not|never|nothing|none|no|almost|nearly|half(?:way)?|partly|mostly|barely|hardly|kinda|sort of
  |yet|(?:is|are|was|have|has|did|do|ai|ca|wo)n't|will|i'll|be|get|getting|gonna|should|need
  |needs|want|wish|when|once|if|until|after|before|by|soon|well|nicely|so|over|consider|say|said
  |think|i|i'm|he|she|they(?:'re)?|we(?:'re)?|this app|life|everyone|today|for$
  |for the (?:day|night)|but|what|deal|honestly`;

export const PAST_DEED = part`
  [a-z]{2,}[^e\W]ed|paid|sent|took|bought|went|got|made|wrote|read|ran|fed|ate|met|spoke|put|gave
  |did|swept|rang`;
const REPORT = whole`
  ${I_JUST}(${PAST_DEED} .+|(?:called|paid|sent|booked|submitted|mailed|emailed|showered|exercised|meditated))`;
/** "Rent is paid". */
const RESULT = whole`
  ((?:[\w']+ ){1,3}?)(?:(?:is|are|has been|got) )?(?:all )?(paid|sent|booked|submitted|mailed|filed
  |(?<=(?:is|are) )clean|cleaned|washed|folded|bought|fed|walked|watered|taken|fixed|ordered
  |picked up|renewed|returned|signed|packed)`;
const NOT_A_DEED = opening`
  tired|bored|stressed|overwhelmed|exhausted|scared|worried|excited|confused|wanted|needed|used
  |supposed|tried|missed|hated|loved|liked|wondered|started|forgot|got (?:it|to|a|an|no)
  |read (?:me|my|back)|did not|put .+ list`;

const I_AM_NOT = part`(?:(?:${I_AM}|it's|i) )?(?:still )?`;
const STATUSES = [
  [
    'keep_on',
    whole`
      (?:(?:keep|stay) on(?: at)? me|keep (?:reminding|nagging|bugging|pushing) me
      |(?:nag|bug|pester) me)(?: (?:about|on|to) (.+?))?(?: (?:until|till?) .+)?
      |don't let me off the hook`,
  ],
  [
    'stuck',
    whole`
      (?:${I_AM} |i feel |feeling )?(?:so |really |still |kinda |totally )?(?:stuck|overwhelmed)
      (?: (?:on|with|by) (.+))?|(?:i )?(?:don't know|dunno|not sure|idk|have no idea) (?:where
      |how) to (?:start|begin)(?: (?:on |with )?(.+))?
      |(?:where|how) (?:do|should) i (?:even )?(?:start|begin)(?: (?:on|with) (.+))?
      |(?:what's |give me )?(?:the |a )?(?:first|small|tiny|2 minute|two.minute) step
      (?: (?:for|on) (.+))?|(?:i )?can't (?:get started|start|focus)(?: on (.+))?
      |help me (?:start|get started)(?: (?:on |with )?(.+))?|(?:help me )?break (.+) down`,
  ],
  [
    'defer_task',
    whole`
      (?:no+,? |nope,? |nah,? )?(?:not (?:just |quite )?yet(?: (?:on|for|with) (.+))?
      |(\d+|the \w+(?: \w+)?) not yet|not quite|almost|nearly|(?:i )?(?:skipped|missed) ${IT}
      |${I_AM_NOT}(?:not|almost|nearly|half(?:way)?) (?:done|finished|there|started)
      (?: with (.+?))?|${I_AM_NOT}(?:didn't|did not|haven't|have not|couldn't|never) (?:do|done
      |finish(?:ed)?|start(?:ed)?|g[eo]t(?:ten)? (?:a?round )?to|ha(?:ve|d) (?:time|a chance))
      (?: (.{1,40}?))?|(.{1,40}?) (?:(?:isn't|aren't|is not|not) (?:done|finished)
      |(?<!\b(?:it|that|no|this) )isn't)|(?:i )?(?:totally )?forgot
      |${I_AM_NOT}haven't(?: (.{1,40}))?(?= yet)|still working on (.+)
      |${I_AM_NOT}(?:didn't|did not|haven't|have not) (?:actually |really )?
      ((?:${ERRAND_VERB}|send|${PAST_DEED}) .{1,40}?))(?: yet)?`,
  ],
  [
    'start_task',
    whole`
      (?:${I_AM} )?(?:on it|(?:just |about to )?
      (?:starting|start(?= now)|getting started|working on|doing(?= ${IT}| .+ now))(?: on)?
      (?: (?!now|to )(.{1,50}?))?)(?: right)?(?: now| rn)?
      |(?:i )?(?:just )?started(?: on)?(?: (.{1,40}))?
      |(?:i'll|will|gonna) (?:do|start) (.{1,40}?) (?:right )?now`,
  ],
  [
    'skip_task',
    whole`
      (?:${I_AM} )?skip(?:ping)?(?: (?!.*\b(?:song|track|next|ahead|music|tune|forward)\b)
      (.{1,40}?))??(?: (?:for )?(?:today|tonight|this (?:time|week|once))(?:'s)?)?
      |no (?!(?:not|i|it|maybe|make|do|later|actually|wait|time|thanks)\b)([a-z]+(?: [a-z]+)?)
      (?: today| tonight)`,
  ],
] as const;

/** "Not yet", "on it", "I'm stuck", "skip today", "keep on me". */
export function status({ text, moment }: Clause): Finding | null {
  for (const [intent, pattern] of STATUSES) {
    const words = capture(text, pattern);
    if (words === null || CHAT.test(words) || /[.!?,] /.test(words)) continue;
    return surely({ intent, target: readTarget(words, moment) });
  }
  return null;
}

const NAMES_IN_A_ROW = whole`[\w ]+(?:, [\w ]+)+,? (?:and|&) [\w ]+`;

function isSubject(words: string): boolean {
  const isShort = wordsOf(words).length <= MAX_SUBJECT_WORDS;
  const isTwoClauses = /[.!?]|, \D/.test(words) && !NAMES_IN_A_ROW.test(words);
  return isShort && !NOT_A_CLAIM.test(words) && !CHAT.test(words) && !isTwoClauses;
}

/** "Done", "did 1 and 3", "finished the essay", "mark rent done". */
export function completion({ text, asks, moment }: Clause): Finding | null {
  const done = (words: string): Finding =>
    surely({ intent: 'complete_task', target: readTarget(words, moment) });
  const marked = capture(text, ...MARKED);
  if (marked !== null) return done(marked);
  if (asks || QUESTION.test(text) || FED_UP.test(text)) return null;
  const claim = peel(text, AFTERTHOUGHT);
  const did = capture(claim, DID);
  if (did && readPointer(did)) return done(did);
  const words = capture(claim, ...CLAIMED);
  return words !== null && isSubject(words) ? done(words) : null;
}

/** "Paid the rent". Whether that finishes anything depends on the user's open tasks. */
export function report({ text, asks }: Clause): Finding | null {
  const claim = peel(text, AFTERTHOUGHT);
  const result = capture(claim, RESULT);
  const words = capture(claim, REPORT) ?? (result && isSubject(result) ? result : null);
  if (!words || asks || QUESTION.test(text) || NOT_A_DEED.test(words)) return null;
  if (CHAT.test(words) || wordsOf(words).length > MAX_SUBJECT_WORDS + 2) return null;
  const request = { intent: 'report', words } as const;
  return { request, sure: !NOT_A_CLAIM.test(words) };
}
