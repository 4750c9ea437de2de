import { core } from '../../../../../language/patterns/normalise.js';
import { anywhere, capture, part, whole } from '../../../../../language/patterns/pattern.js';
import { TO_DO } from '../../../../../language/patterns/vocabulary.js';
import { LONGEST_NAME } from '../../../../commands/documents/inputs.js';
import type { TurnContext } from '../../../../dialogue/turn-context.js';
import {
  DOC,
  FILE,
  fileIn,
  LINK,
  SHEET,
  THIS,
  unquoted,
  type DocumentCall,
  type Phrasing,
} from './phrases.js';

const TASKS = part`(?:a |my |some )?(?:tasks?|${TO_DO}|reminders)(?: list)?`;
const IT = part`${THIS}|t?here|${FILE}`;
const TAKE = part`make|create|get|pull|add|import|extract|grab`;
const INTO_TASKS = [
  whole`(?:turn|make|convert|change|break|import) (${IT}) (?:in ?to|to|as) ${TASKS}`,
  whole`(?:${TAKE} )?(?:the |more )?${TASKS} (?:from|out of|in) (${IT})`,
];

const SUMMARISE = part`summ?[ae]ri[sz]e|sum up|tl;?dr|(?:give me )?(?:a |the )?(?:summary|gist) of`;
const SHOW = part`read me|what(?:'s| is) in`;
const READ = part`read|open|check(?: out)?|(?:take a |have a )?look at|here(?:'s| is)|what(?:'s| is)`;
const READS = whole`(?:${SUMMARISE}|${SHOW}) (${IT})(?: for me)?|what does (${IT}) say`;
/** Of anything but a link or what was just named, these are to-dos. */
const OPENS = whole`${READ} (${IT})(?: for me)?`;

const FIND = part`
  find(?: me)?|search(?: for)?|look (?:for|up)|pull up|open|show me|where(?:'s| is)
  |(?:(?:send|give|get|text) me |what's )?(?:the |a )?link (?:to|for)|send me`;
const DRIVE = part`(?:my )?(?:google |g)?drive`;
const WORDS = part`.{1,${String(LONGEST_NAME)}}?`;
const FINDS = whole`${FIND} ((?:my|the|our|that) .+)`;
const FINDS_IN_DRIVE = [
  whole`${FIND} (${WORDS}) (?:in|on|from) ${DRIVE}`,
  whole`(?:search|check|look in) ${DRIVE} for (${WORDS})`,
];
const LISTS = whole`
  (?:list|show(?: me)?|what are) my (?:recent )?(?:google )?(docs|(?:spread)?sheets|drive files)`;
const IS_FILE = whole`${FILE}`;
const IS_PRONOUN = whole`${THIS}|t?here`;
/** A "document", a "sheet" or a "file" may well be on paper. */
const IS_ONLINE = anywhere`doc|google|spread ?sheet`;
const JUST_A_FILE = whole`(?:(?:${THIS}|the|my) )?(?:${DOC}|${SHEET})?`;

/** "Summarise this", a pasted link, "turn it into tasks". `isAboutFile` says what "it" is. */
export function readOpening(phrasing: Phrasing, isAboutFile: boolean): DocumentCall | null {
  const { line, link } = phrasing;
  // The link may come before the request, after it, or in place of "this".
  const rest = core(line.replace(new RegExp(`[ :-]{0,3}${LINK}[ :-]{0,3}`), ' '));
  const lines = link ? [line, rest, `${rest} it`] : [line];
  const first = (...patterns: RegExp[]): string | undefined =>
    lines.map((each) => capture(each, ...patterns)).find(Boolean) ?? undefined;

  const forTasks = first(...INTO_TASKS);
  const opened = first(OPENS);
  const isJustNamed = isAboutFile && JUST_A_FILE.test(opened ?? '');
  const isPointedAt = link ?? (isJustNamed || /^read my /i.test(line));
  const phrase = forTasks ?? first(READS) ?? (isPointedAt ? opened : undefined);
  const command = forTasks ? 'offer_tasks_from_file' : 'read_file';
  if (link) return phrase || JUST_A_FILE.test(rest) ? { command, ...fileIn(LINK, phrasing) } : null;
  if (!phrase) return null;
  if (IS_PRONOUN.test(phrase))
    return isAboutFile ? { command, file: null, kind: null, tool: null } : null;
  const isSomeones = !forTasks && !/^(?:my|that|this) /i.test(phrase) && !/^what/i.test(line);
  return isSomeones && !isAboutFile ? null : { command, ...fileIn(phrase, phrasing) };
}

/** "Find my budget doc", "search my drive for lease". */
export function readSearch(phrasing: Phrasing, { capabilities }: TurnContext): DocumentCall | null {
  const { line, link } = phrasing;
  if (link) return null;
  const listed = capture(line, LISTS);
  if (listed) {
    const kind = /sheets/i.test(listed) ? 'sheet' : /docs/i.test(listed) ? 'doc' : null;
    return { command: 'find_files', name: null, kind, tool: null };
  }

  const inDrive = capture(line, ...FINDS_IN_DRIVE);
  const phrase = inDrive ?? capture(line, FINDS) ?? '';
  const tool = inDrive ? 'googledrive' : null;
  if (!IS_FILE.test(phrase)) {
    return inDrive ? { command: 'find_files', name: unquoted(inDrive), kind: null, tool } : null;
  }
  if (!inDrive && !IS_ONLINE.test(phrase) && !capabilities.includes('files')) return null;
  const { file: name, kind } = fileIn(phrase, phrasing);
  return { command: 'find_files', name, kind, tool };
}
