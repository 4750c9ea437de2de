import { anywhere, part, whole } from '../../../../../language/patterns/pattern.js';
import type { Reading } from '../../../../../language/patterns/reading.js';
import { LONGEST_NAME, type Content, type Wanted } from '../../../../commands/documents/inputs.js';
import { cellsIn } from '../../../../commands/documents/rows.js';
import type { TurnContext } from '../../../../dialogue/turn-context.js';
import {
  DOC,
  FILE,
  fileIn,
  INTO,
  LINK,
  sourceIn,
  THIS,
  unquoted,
  withLink,
  type DocumentCall,
  type Phrasing,
} from './phrases.js';

const NEW_DOC = part`(?:me )?(?:an? )?(?:new )?(?<noun>${DOC})`;
const CALLED = part`
  (?:,? (?:called|named|titled|(?:and )?(?:call|name) it) (?<title>.{1,${String(LONGEST_NAME)}}))?`;
const SAVE = part`save|put|turn|make|export|copy|dump|stick|throw|write`;
const MAKE = part`make|create|start|new`;

const MAKES_DOC = [
  whole`${SAVE} (?:(?<what>.+?) )??(?:as |${INTO} )?${NEW_DOC}(?: for me)?${CALLED}`,
  whole`${MAKE} ${NEW_DOC} (?:of|from|with|out of) (?<what>.+?)${CALLED}`,
  whole`${MAKE} ${NEW_DOC}${CALLED}`,
  whole`${MAKE} (?:me )?an? (?:new )?(?<title>(?!new |google ).{1,60}?) (?<noun>${DOC})`,
];
const SOME_TIME = anywhere`tomorrow|tonight|later|(?:at|by|in) \d\w*|(?:by|on|next|this) \w*(?:day|week)`;

const ADD = part`add|append|put|save|write|stick|jot(?: down)?|log|record|track`;
const ADDS_TAIL = whole`
  ${ADD}(?: ${THIS}| an? (?:new )?(?:row|line|note))? (?:${INTO}|on) (?:the (?:end|bottom) of )?(?<file>${FILE})`;
const ADDS_INLINE = whole`(?<verb>${ADD}) (?<what>.+?) (?<into>${INTO}|on) (?<file>${FILE})`;
const ANY_ONE = /^(?:an?|another|some) /i;

/** "Save this as a doc", "make a doc called Trip: …", "put my tasks in a doc". */
export function readNewDocument(phrasing: Phrasing, { when }: Reading): DocumentCall | null {
  const { head, tail } = phrasing;
  for (const pattern of MAKES_DOC) {
    const groups = pattern.exec(head)?.groups;
    if (!groups) continue;
    const { what, title = '', noun = '' } = groups;
    const source = what ? sourceIn(what) : null;
    if ((what && !source) || title.includes(LINK)) continue;

    // With nothing to put in it, "make a budget doc" is something that they mean to do.
    const isCalled = /\b(?:call(?:ed)?|named?|titled)\b/i.test(head);
    const isToDo = title ? !isCalled || (when && SOME_TIME.test(title)) : !/^save/i.test(head);
    if (!tail && !source && isToDo) continue;
    const isEmpty = title && !/^save/i.test(head);
    const content: Content =
      tail || (!source && isEmpty)
        ? { from: 'text', text: tail }
        : (source ?? { from: 'recent', text: null });
    const tool = /^g/i.test(noun) ? 'googledocs' : null;
    return { command: 'create_document', title: unquoted(title) || null, tool, ...content };
  }
  return null;
}

/** "Add to my ideas doc: …", "log 5k, 28 min to my runs sheet". */
export function readAddition(phrasing: Phrasing, context: TurnContext): DocumentCall | null {
  const { head, tail, verbatim, line, link } = phrasing;
  const named = tail && ADDS_TAIL.exec(head)?.groups?.file;
  if (named && !ANY_ONE.test(named)) {
    return adding(fileIn(named, phrasing), { from: 'text', text: tail });
  }

  const match = ADDS_INLINE.exec(verbatim) ?? ADDS_INLINE.exec(line);
  const { verb = '', what = '', into, file = '' } = match?.groups ?? {};
  if (!match || ANY_ONE.test(file)) return null;
  const wanted = fileIn(file, phrasing);
  const isLogging = /^log$/i.test(verb);
  const hasTool = context.capabilities.includes(
    wanted.kind === 'sheet' ? 'spreadsheets' : 'documents',
  );
  // "Add the figures to the budget sheet" and "put cookies on my baking sheet" are to-dos.
  const isOurs = isLogging || /^(?:my|that) /i.test(file) || (hasTool && !wanted.file);
  const isToDo = !isLogging && (into === 'on' || /^the /i.test(what)) && !sourceIn(what);
  if (!file.includes(LINK) && (!isOurs || isToDo)) return null;
  return adding(wanted, sourceIn(what) ?? { from: 'text', text: withLink(unquoted(what), link) });
}

function adding({ file, kind, tool }: Wanted, content: Content): DocumentCall | null {
  if (kind === 'doc') return { command: 'append_to_document', file, tool, ...content };
  return kind && content.text ? { command: 'log_row', file, cells: cellsIn(content.text) } : null;
}
