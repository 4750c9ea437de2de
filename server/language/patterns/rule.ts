import { core, withoutEndMarks } from './normalise.js';
import type { Request } from './reading.js';
import type { Moment, When } from '../time/when.js';

/** A text, or the part of one that holds a single request. */
export interface Clause {
  /** Without filler, politeness or end punctuation. */
  text: string;
  /** With its filler and politeness, for texts that are nothing else. */
  full: string;
  /** It ended in a question mark. */
  asks: boolean;
  moment: Moment;
}

export interface Finding {
  request: Request;
  sure: boolean;
  /** Set by a rule that knows which of the text's times is the main one. */
  when?: When | null;
}

export type Rule = (clause: Clause) => Finding | null;

export function clauseOf(line: string, moment: Moment): Clause {
  const full = withoutEndMarks(line);
  return { text: core(full), full, asks: line.slice(full.length).includes('?'), moment };
}

export function surely(request: Request): Finding {
  return { request, sure: true };
}

export function perhaps(request: Request): Finding {
  return { request, sure: false };
}
