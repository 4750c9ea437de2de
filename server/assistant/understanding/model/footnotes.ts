/** Lines that code puts under a model's words. */

export const DISCLOSURE = "(I'm an AI.)";

/** No list of phrases catches every way of saying "done", so a request that changed nothing gets this. */
export const NOTHING_CHANGED = '(Nothing on your list has changed.)';

/** A model that sees them in the history copies them. */
export function withoutFootnotes(text: string): string {
  return text.replaceAll(DISCLOSURE, '').replaceAll(NOTHING_CHANGED, '').trim();
}
