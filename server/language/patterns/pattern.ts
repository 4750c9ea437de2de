/**
 * Template tags that build regular expressions from named parts. Letter case is ignored, every
 * apostrophe is optional ("dont"), and a line break with its indent is only layout.
 */

function source(template: TemplateStringsArray, parts: string[]): string {
  const raw = template.raw.map((piece) => piece.replace(/\n\s*/g, '').replaceAll("'", "'?"));
  return `(?:${String.raw({ raw }, ...parts)})`;
}

/** A named piece, for use inside other patterns. */
export function part(template: TemplateStringsArray, ...parts: string[]): string {
  return source(template, parts);
}

export function whole(template: TemplateStringsArray, ...parts: string[]): RegExp {
  return new RegExp(`^${source(template, parts)}$`, 'i');
}

const WORD_END = String.raw`(?![\w'])`;

export function opening(template: TemplateStringsArray, ...parts: string[]): RegExp {
  return new RegExp(`^${source(template, parts)}${WORD_END}[ ,:;.!-]*`, 'i');
}

export function closing(template: TemplateStringsArray, ...parts: string[]): RegExp {
  return new RegExp(`(?:^|[ ,:;.!?-]{1,4})${source(template, parts)}$`, 'i');
}

export function anywhere(template: TemplateStringsArray, ...parts: string[]): RegExp {
  return new RegExp(String.raw`\b${source(template, parts)}${WORD_END}`, 'i');
}

/** What the first pattern that matches holds in its groups: empty if it has none, null if none do. */
export function capture(text: string, ...patterns: RegExp[]): string | null {
  for (const pattern of patterns) {
    const match = pattern.exec(text);
    if (match) return match.slice(1).join(' ').trim();
  }
  return null;
}

/** The text on each side of the first match. */
export function around(text: string, pattern: RegExp): [before: string, after: string] | null {
  const match = pattern.exec(text);
  return match && [text.slice(0, match.index), text.slice(match.index + match[0].length)];
}

/** Removes matches again and again, until none is left. */
export function peel(text: string, ...patterns: RegExp[]): string {
  let rest = text.trim();
  for (let previous = ''; rest !== previous;) {
    previous = rest;
    rest = patterns.reduce((left, pattern) => left.replace(pattern, '').trim(), rest);
  }
  return rest;
}

/** The value beside the first pattern that matches. */
export function lookUp<T>(text: string, table: readonly (readonly [RegExp, T])[]): T | null {
  return table.find(([pattern]) => pattern.test(text))?.[1] ?? null;
}
