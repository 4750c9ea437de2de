import { whenIn } from '../mentions.js';
import { wordsOf } from '../normalise.js';
import { anywhere, around, capture, opening, part, whole } from '../pattern.js';
import { surely, type Clause, type Finding } from '../rule.js';
import { readPointer, readTarget } from '../target.js';
import { titleFrom } from '../title.js';
import {
  CHAT,
  ERRAND_VERB,
  I_AM,
  isInquiry,
  IT,
  LIST,
  REMINDER,
  TASK,
  YOU,
} from '../vocabulary.js';

const MAX_UNNAMED_WORDS = 8;

const DELETE = part`del[ea]te?|delte|remover?|erase|get rid off?|scrap|ditch|discard|nix`;
const DELETE_IF_NAMED = part`
  ${DELETE}|cancell?|cancle|clear(?: out)?|drop|stop|end|wipe(?: out)?|empty|dismiss|disable|kill
  |turn off|eliminate|forget(?: about)?|trash|disregard|discontinue|take (?:off|out|away|down)
  |scratch|purge|nuke|blank out|undo|unset|deactivate`;
const NAMES_TASK = anywhere`${TASK}|${LIST}|reminded`;
const DELETE_VERB = anywhere`${DELETE_IF_NAMED}`;
const NO_LONGER = part`(?:don't|do not|no longer|won't) (?:need|want)|no need`;
const UNWANTED = [
  whole`
    (?:.{0,160}\b)?(?:(?:don't|do not|no need to|never) remind me
    |(?:stop|quit) (?:reminding|nagging|bugging|asking) me
    |${NO_LONGER}(?: ${YOU})? (?:to be reminded|to remind me|reminding))(?: (?:to|about|of))?
    ([^;]*)(?:;.*)?`,
  whole`
    (?:.{0,160}\b)?${NO_LONGER} ((?:the|a|my|that|this|any) [^,;]*?${TASK}[^,;]*?)
    (?:(?:,|;| so | any ?more).*)?`,
  whole`
    (?:.{0,160}\b)?(?:take|cross|scratch|strike|knock|wipe|get) (?:off )?
    (.+? (?:off of|off|from|out of) ${LIST})(?: .*)?`,
  whole`
    (?:i (?:need|want) )?(.+?) (?:can be |needs to be |should be )?(?:deleted|removed|taken off)
    (?: from| off)? (?:${LIST})`,
  whole`
    (?:i (?:need|want) )?(.*${REMINDER}.*?) (?:can be |needs to be |should be )?
    (?:deleted|removed|cancell?ed|(?:is )?(?:not|no longer) needed)`,
  whole`(?:i )?${NO_LONGER} (.+?) (?:on|in) (?:${LIST})(?: any ?more)?`,
  whole`no more (.+ ${REMINDER})`,
];
const GIVEN_UP = [
  whole`(?:${DELETE}|scratch(?= the )|forget about|never ?mind|nvm) (.+)`,
  whole`(?:i )?${NO_LONGER} to (.+) any ?more|i no longer (?:need|have) to (.+)`,
  whole`(?:${I_AM} )?not (?:doing|going to do|gonna do) (.+) any ?more`,
  whole`(?:i )?${NO_LONGER}(?: to| ${IT})? any ?more|no longer needed|not needed`,
  whole`(?:drop|cancel|forget|kill) (${IT})|delete|remove|drop`,
];
const AMBIGUOUS = whole`(drop|cancel) (?!off|by|in\b)(.+)`;
const CALLED_OFF = whole`
  (?!i\b)(.+?)(?:'s| is| was| got| has been)? (?:cancell?ed|called off)
  |${I_AM} not (?:going to|gonna) (.+)`;
const ASKS_TO_SEE = opening`
  (?:show|tell|read|list|check|find)(?!.* (?:and|then) ${DELETE_IF_NAMED} )`;
const MOVES = anywhere`
  ^(?:change|move|update|edit|reschedule|modify|adjust|reset|push)
  |(?:and|then) (?:reset|reschedule|move|change|set|make|add|put) (?:${IT} |one )?(?:for|to|on)`;

function deleting(words: string, clause: Clause, sure = true): Finding {
  const target = readTarget(words, clause.moment);
  // In a long text, "it" is more likely something in that text than the task we last asked about.
  const isVague = target.by === 'context' && wordsOf(clause.text).length > MAX_UNNAMED_WORDS;
  return { request: { intent: 'delete_task', target }, sure: sure && !isVague };
}

/** "Delete my dentist reminder", "stop reminding me about the gym", "take milk off my list". */
export function namedRemoval(clause: Clause): Finding | null {
  const { text } = clause;
  if (isInquiry(text) || ASKS_TO_SEE.test(text) || MOVES.test(text)) return null;
  const unwanted = capture(text, ...UNWANTED);
  if (unwanted !== null) return deleting(unwanted, clause);

  const [before, after] = around(text, DELETE_VERB) ?? [];
  if (before === undefined || after === undefined) return null;
  if (/\b(?:don'?t|didn'?t|not(?: to)?|never|the|my|at) $/i.test(before)) return null;
  if (NAMES_TASK.test(after)) return deleting(after, clause);
  // "The gym reminder, cancel it".
  return NAMES_TASK.test(before) && readPointer(after.trim()) ? deleting(before, clause) : null;
}

/** "Drop it", "delete 2", "forget about the essay". "Cancel the gym" may be a to-do, so is a guess. */
export function removal(clause: Clause): Finding | null {
  const { text, moment } = clause;
  if (CHAT.test(text) || isInquiry(text)) return null;
  const givenUp = capture(text, ...GIVEN_UP);
  const isShort = wordsOf(text).length <= MAX_UNNAMED_WORDS;
  if (givenUp !== null && !isShort && !/^delete/i.test(text)) return null;
  // "Remove the stain from my shirt" and "delete old photos tomorrow" may be chores.
  if (givenUp !== null)
    return deleting(givenUp, clause, !/ from /i.test(text) && !whenIn(givenUp, moment));
  const calledOff = isShort ? capture(text, CALLED_OFF) : null;
  if (calledOff) return deleting(calledOff, clause, false);
  const [, verb, words] = AMBIGUOUS.exec(text) ?? [];
  if (!verb || !words || !isShort) return null;
  if (readPointer(words) || /^everything /i.test(words)) return deleting(words, clause);
  const isDrop = verb.toLowerCase() === 'drop';
  if ((isDrop && whenIn(words, moment)) || / (?:off|at)\b/i.test(words)) return null;
  return deleting(words, clause, isDrop);
}

const RENAMES = [
  whole`
    (?:rename|retitle|reword) (?:(.+?) )?(?<!\b(?:go|talk|reply|write|drive|walk) )(?:to|as) (.+)`,
  whole`change the (?:name|title|wording)(?: of (.+?))? to (.+)`,
  whole`(?:change|edit|update) (.+?) to (?:say|read) (.+)`,
  whole`change (it|that) to ((?:${ERRAND_VERB}) \D+)`,
  whole`call (it|that) (.+) instead`,
];

export function rename({ text, moment }: Clause): Finding | null {
  const [, words = '', name] = RENAMES.map((one) => one.exec(text)).find(Boolean) ?? [];
  const title = titleFrom(name ?? '');
  return title ? surely({ intent: 'rename_task', target: readTarget(words, moment), title }) : null;
}
