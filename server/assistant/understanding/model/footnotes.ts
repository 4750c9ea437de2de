/** Lines that code puts under a model's words. */

export const DISCLOSURE = "(I'm an AI.)";

/** No list of phrases catches every way of saying "done", so this goes where one could hide. */
export const NOTHING_CHANGED = '(Nothing on your list has changed.)';

/** "I'll remember: post the lease at 4" is easily taken for a reminder. */
export const NO_REMINDER = "(I've set no reminder. Nothing on your list has changed.)";

/** A model that sees them in the history copies them. */
export function withoutFootnotes(text: string): string {
  return [DISCLOSURE, NOTHING_CHANGED, NO_REMINDER]
    .reduce((rest, footnote) => rest.replaceAll(footnote, ''), text)
    .trim();
}
