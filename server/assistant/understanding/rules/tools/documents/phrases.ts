import { fileLinkedBy } from '../../../../../integrations/file-links.js';
import { core, normalise } from '../../../../../language/patterns/normalise.js';
import { around, lookUp, part, whole } from '../../../../../language/patterns/pattern.js';
import { LIST } from '../../../../../language/patterns/vocabulary.js';
import type { CallOf } from '../../../../commands/command.js';
import { appendToDocument } from '../../../../commands/documents/append-to-document.js';
import { createDocument } from '../../../../commands/documents/create-document.js';
import { findFiles } from '../../../../commands/documents/find-files.js';
import { LONGEST_NAME, type Content, type Wanted } from '../../../../commands/documents/inputs.js';
import { logRow } from '../../../../commands/documents/log-row.js';
import { offerTasksFromFile } from '../../../../commands/documents/offer-tasks-from-file.js';
import { readFile } from '../../../../commands/documents/read-file.js';
import { startSheet } from '../../../../commands/documents/start-sheet.js';

/** The ways in which people name a file, and what is to go in it. */

/** Stands for a link while a text is tidied, which could otherwise change its id. */
export const LINK = '\u{fffc}';

export const DOC = part`(?:google |g ?)?doc(?:ument)?|google docs`;
export const SHEET = part`(?:google |g ?)?(?:spread ?)?sheet|google sheets`;
export const THIS = part`it|this|that|these|those|(?:all )?(?:of )?(?:this|that)(?: all)?`;
export const INTO = part`to|in|in ?to|on ?to`;

const NOUN = part`${DOC}|${SHEET}|file`;
const NAME = part`(?:(?!\b(?:to|in|into|onto) (?:my|the)\b)[^${LINK}]){1,${String(LONGEST_NAME)}}?`;
const OWNER = part`my|the|our|that|this`;

/** Has no groups of its own. `fileIn` reads what it matched. */
export const FILE = part`
  (?:(?:${THIS}|(?:${OWNER}) ${NOUN}) )?${LINK}
  |(?:(?:${OWNER}) )?(?:${NAME} )?${NOUN}
  |(?:${OWNER}) ${NOUN} (?:called|named|titled|about) ${NAME}`;

const NAME_FIRST = whole`(?:(?:${OWNER}) )?(?:(?:same|last|latest) )?(?:(?<name>.+?) )??(?<noun>${NOUN})`;
const NAME_LAST = whole`(?:${OWNER}) (?<noun>${NOUN}) (?:called|named|titled|about) (?<name>.+)`;
const KINDS: [RegExp, Wanted['kind']][] = [
  [whole`${DOC}`, 'doc'],
  [whole`${SHEET}`, 'sheet'],
];

const SOURCES: [RegExp, Content['from']][] = [
  [whole`${THIS}|(?:this|that|the|today's|my) plan|(?:this|that) (?:list|text|message)`, 'recent'],
  [whole`(?:(?:${OWNER}) )?(?:(?:last|latest) )?(?:brain ?dump|note)`, 'brain_dump'],
  [whole`(?:all )?(?:of )?${LIST}`, 'tasks'],
];

/** The colon of "3:30" or "https://" does not count. */
const BEFORE_CONTENT = /(?<!\d):(?!\/\/)|:(?!\d|\/\/)|\n|\s[-–—]\s/;

export interface Phrasing {
  /** The first link to a file. */
  link: string | null;
  /** All of the text on one line, tidied, with `LINK` for that link. */
  line: string;
  /** The same, with its own spelling and punctuation. */
  verbatim: string;
  /** What comes before a colon or a line break, tidied. */
  head: string;
  /** What comes after, exactly as it was typed. */
  tail: string;
}

export function phrasingOf(text: string): Phrasing {
  const link = text.match(/[^\s:]*(?::\/\/)?[^\s:]+/g)?.find(fileLinkedBy) ?? null;
  const masked = (link ? text.replace(link, LINK) : text).trim();
  const [head, tail] = around(masked, BEFORE_CONTENT) ?? [masked, ''];
  return {
    link,
    line: core(normalise(masked)),
    verbatim: core(masked.replace(/\s+/g, ' ')),
    head: core(normalise(head)),
    tail: withLink(tail.trim(), link),
  };
}

export function withLink(text: string, link: string | null): string {
  return text.replace(LINK, () => link ?? LINK);
}

export function fileIn(phrase: string, { link }: Phrasing): Wanted {
  if (link && phrase.includes(LINK)) {
    return { file: link, kind: fileLinkedBy(link)?.kind === 'sheet' ? 'sheet' : 'doc', tool: null };
  }
  const { name, noun = '' } = (NAME_LAST.exec(phrase) ?? NAME_FIRST.exec(phrase))?.groups ?? {};
  return { file: unquoted(name ?? '') || null, kind: lookUp(noun, KINDS), tool: null };
}

/** "My tasks" or "that", when it points at something that we hold. */
export function sourceIn(phrase: string): Content | null {
  const from = lookUp(phrase, SOURCES);
  return from && { from, text: null };
}

export function unquoted(words: string): string {
  return words.replace(/^["'“‘](.+)["'”’]$/, '$1').trim();
}

export const DOCUMENT_COMMANDS = [
  createDocument,
  appendToDocument,
  logRow,
  startSheet,
  readFile,
  offerTasksFromFile,
  findFiles,
];
export type DocumentCall = CallOf<(typeof DOCUMENT_COMMANDS)[number]>;
