export type Keyword = 'stop' | 'start' | 'help';

const KEYWORDS: Record<Keyword, readonly string[]> = {
  stop: ['stop', 'stopall', 'unsubscribe', 'cancel', 'end', 'quit', 'revoke', 'optout'],
  start: ['start', 'unstop', 'yes'],
  help: ['help', 'info'],
};

/**
 * The carrier keyword that a whole text amounts to, whatever its case, spacing or punctuation.
 * A question, such as "cancel?" or "yes?", neither gives consent nor withdraws it.
 */
export function keywordOf(text: string): Keyword | null {
  const word = text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
  const possible: Keyword[] = /[?¿？]/.test(text) ? ['help'] : ['stop', 'start', 'help'];
  return possible.find((keyword) => KEYWORDS[keyword].includes(word)) ?? null;
}

/** Twilio acts on a keyword only when it stands alone: not "Stop!", "opt out" or "Start!". */
export function isBareKeyword(keyword: Keyword, text: string): boolean {
  return KEYWORDS[keyword].includes(text.trim().toLowerCase());
}
