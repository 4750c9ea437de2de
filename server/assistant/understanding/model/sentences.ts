const NOT_AN_END = '(?:^|\\n)\\d+|\\b(?:dr|mrs?|ms|st|prof|vs|e\\.g|i\\.e|[ap]\\.m)';
const BOUNDARY = new RegExp(`(?<=[.!?]["')]? )(?<!(?:${NOT_AN_END})\\. )|(?<=\\n)`, 'i');

/** Pieces that join back into the text, each with the space that follows it. */
export function sentencesOf(text: string): string[] {
  return text.split(BOUNDARY);
}
