import { adding, draftOne } from './draft.js';
import { cut, quote, whenIn } from './mentions.js';
import { core } from './normalise.js';
import { anywhere, opening, whole } from './pattern.js';
import type { Intent } from './reading.js';
import type { Finding } from './rule.js';
import { join, readSentence, type Findings } from './sentence.js';
import { findTimes } from '../time/find-times.js';
import type { Moment } from '../time/when.js';
import { OBLIGATION } from './title.js';
import { LIST, OPENS_WITH_ACTION, TO_DO } from './vocabulary.js';

const BULLET = /^(?:[-*•·▪◦☐>]+ ?(?:\[ ?\] ?)?|\[ ?\] ?|\(?\d{1,2}[.)](?!\d) ?)/;
const HEADING = whole`
  (?:for |here's |here is )?(?:${LIST}|(?:my )?
  (?:${TO_DO}|tasks|list|plan|reminders|errands|chores)|(?:things|stuff) (?:to|${OBLIGATION}) do
  |${OBLIGATION}(?: do)?|remind me(?: to| about| of)?|don't (?:let me )?forget(?: to)?
  |add(?: these)?(?: tasks)?(?: to ${LIST})?)(?: for)?`;
const DONE_HEADING = opening`(?:today )?(?:i )?(?:done|did|finished|completed|got done)`;
const PLEASANTRIES = new Set<Intent>(['greeting', 'thanks', 'ack']);
const ABOUT_ONESELF = opening`i|i'm`;
const ASKS_FOR_REMINDER = anywhere`remind me`;

/** The times in a heading such as "Tomorrow I need to:", or null if the line is not a heading. */
function headingTimes(line: string, moment: Moment): string | null {
  if (BULLET.test(line)) return null;
  const mentions = findTimes(line, moment);
  const words = core(cut(line, mentions)).replace(/^'s /, '');
  const isHeading = words ? HEADING.test(words) : mentions.length > 0;
  if (!isHeading && !line.endsWith(':')) return null;
  return quote(line, mentions);
}

/** A list of tasks: one a line, under any number of headings. */
function readList(lines: string[], moment: Moment): Finding | null {
  let given = '';
  const drafts = lines.flatMap((line) => {
    const times = headingTimes(line, moment);
    given = times ?? given;
    if (times !== null) return [];
    const item = core(line.replace(BULLET, ''));
    const meaning = ASKS_FOR_REMINDER.test(lines[0] ?? '') ? 'reminder' : undefined;
    return [
      draftOne(item, moment, { given: whenIn(item, moment)?.namesDay ? '' : given, meaning }),
    ];
  });
  const tasks = drafts.filter(({ draft }) => draft.title);
  return adding(tasks, !tasks.some(({ draft }) => ABOUT_ONESELF.test(draft.title)));
}

function isTaskName({ request }: Finding): boolean {
  return request.intent === 'add_task' || (request.intent === 'other' && request.draft !== null);
}

function asAddition(finding: Finding): Finding {
  const { request } = finding;
  if (request.intent !== 'other' || !request.draft) return finding;
  return { ...finding, request: { intent: 'add_task', tasks: [request.draft] } };
}

function joinAll(findings: Finding[]): Findings | null {
  const last = findings.at(-1);
  if (!last) return null;
  return findings.slice(0, -1).reduceRight<Findings>((rest, one) => join(one, rest), [last]);
}

/** A request on each line, or a task on each. Null if some line makes no sense alone. */
function readEach(lines: string[], moment: Moment): Findings | null {
  const findings = lines
    .flatMap((line) => readSentence(line, moment))
    .filter(({ request }) => !PLEASANTRIES.has(request.intent));
  if (findings.length > 1 && findings.every(isTaskName)) {
    const sure = findings.some(({ request }) => request.intent === 'add_task');
    return joinAll(findings.map((finding) => ({ ...asAddition(finding), sure })));
  }
  const standAlone = findings.every(({ sure, request }) => sure && request.intent !== 'time_only');
  return standAlone ? joinAll(findings) : null;
}

function readHeaded([top = '', ...others]: string[], moment: Moment): Findings | null {
  const isBulleted = others.every((line) => BULLET.test(line));
  if (DONE_HEADING.test(top) && (isBulleted || top.endsWith(':'))) {
    return readEach(
      others.map((line) => `finished ${line.replace(BULLET, '')}`),
      moment,
    );
  }
  if (!isBulleted && headingTimes(top, moment) === null) return null;
  // Above bullets, any line that is not itself a task is their heading: "Groceries".
  const isItem = BULLET.test(top) || top.endsWith(':') || OPENS_WITH_ACTION.test(top);
  const list = readList([isItem ? top : `${top}:`, ...others], moment);
  return list && [list];
}

/** Reads a text's lines as a list of tasks, as a request each, or as one sentence that wrapped. */
export function readLines(lines: string[], moment: Moment): Findings {
  const found = lines.length > 1 ? (readHeaded(lines, moment) ?? readEach(lines, moment)) : null;
  return found ?? readSentence(lines.join(' ').replace(/^[-*•] /, ''), moment);
}
