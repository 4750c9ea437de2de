import { findTimes, namesUnsupportedRepeat } from '../time/find-times.js';
import type { Moment } from '../time/when.js';
import { readLines } from './lines.js';
import { whenIn } from './mentions.js';
import { normalise } from './normalise.js';
import { anywhere, lookUp, part } from './pattern.js';
import type { Reading, Request } from './reading.js';
import { perhaps, surely, type Finding } from './rule.js';
import type { Findings } from './sentence.js';

const NOTE = new RegExp(
  part`^\s*(?:
    (?:(?:add|make|take|save|new|quick)\s+(?:a\s+)?)?(?:note|idea)(?:\s*[:\n–—]|\s+-)
    |(?:note\s+to\s+self|brain\s*dump)\b\s*[:,–—-]?
    |(?:make|take)\s+a\s+note\s+(?:that|of)\b)`,
  'i',
);

const TICK = /[✅✔☑✓]/u;
const EMOJI_MEANINGS: [RegExp, Request][] = [
  [TICK, { intent: 'complete_task', target: { by: 'context' } }],
  [/[👎❌]/u, { intent: 'no' }],
  [/🙏/u, { intent: 'thanks' }],
  [/👋/u, { intent: 'greeting' }],
  [/[👍👌💪🙌🎉❤😊🙂🫡💯🔥]/u, { intent: 'ack' }],
];

/** Requests that are settled by the whole text, before any rule looks inside it. */
function readWhole(text: string): Request | null {
  const note = NOTE.test(text) ? text.replace(NOTE, '').trim() : '';
  if (note) return { intent: 'add_note', text: note };
  return /[\p{L}\p{N}?]/u.test(text) ? null : lookUp(text, EMOJI_MEANINGS);
}

/** "Laundry ✅" reports a task that it would otherwise only name. */
function withTick(finding: Finding): Finding {
  const { request } = finding;
  if (request.intent === 'choice') return surely({ ...request, intent: 'complete_task' });
  const words = request.intent === 'other' ? request.draft?.title : null;
  return words ? surely({ intent: 'report', words }) : finding;
}

const ENDS_ON = anywhere`until|till?|through|thru`;
const FOR_A_STRETCH = anywhere`for (?:the next )?(?:an?|\w+) (?:days?|weeks?|months?)`;

function caveatFor(findings: Finding[], text: string, moment: Moment): Reading['caveat'] {
  const drafts = findings.flatMap(({ request }) =>
    request.intent === 'add_task' ? request.tasks : [],
  );
  if (drafts.length > 0 && namesUnsupportedRepeat(text)) return 'unsupported_repeat';
  if (!drafts.some(({ timing }) => timing?.repeat)) return undefined;
  const hasEnd =
    FOR_A_STRETCH.test(text) ||
    findTimes(text, moment).some(
      ({ start, end, when }) => !when.repeat && ENDS_ON.test(text.slice(start, end)),
    );
  return hasEnd ? 'endless_repeat' : undefined;
}

const QUOTATION = /"[^"]+"/g;

/** In `he wrote "delete it all"` the request is someone else's: without their words, it is gone. */
function isOnlyQuoted({ request }: Finding, lines: string[], moment: Moment): boolean {
  const text = lines.join(' ');
  const own = text.replace(QUOTATION, '');
  if (!('target' in request) || own === text || !/\p{L}{2}.*\s.*\p{L}{2}/u.test(own)) return false;
  const [unquoted] = readLines([text.replace(QUOTATION, '"some words"')], moment);
  return unquoted.request.intent !== request.intent;
}

function readOwnWords(lines: string[], moment: Moment): Findings {
  const findings = readLines(lines, moment);
  return isOnlyQuoted(findings[0], lines, moment)
    ? [perhaps({ intent: 'other', draft: null })]
    : findings;
}

/** What a text asks for, judged on its own words, with no history. */
export function read(text: string, moment: Moment): Reading {
  const lines = text
    .split(/[\r\n]+/)
    .map(normalise)
    .filter(Boolean);
  const settled = readWhole(text);
  const [found, ...more] = settled ? [surely(settled)] : readOwnWords(lines, moment);
  const first = TICK.test(text) ? withTick(found) : found;
  const findings = [first, ...more];
  return {
    requests: [first.request, ...more.map(({ request }) => request)],
    when: findings.find(({ when }) => when)?.when ?? whenIn(lines.join(', '), moment),
    sure: findings.every(({ sure }) => sure),
    caveat: caveatFor(findings, lines.join(', '), moment),
  };
}
