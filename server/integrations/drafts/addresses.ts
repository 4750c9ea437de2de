const LONGEST_ADDRESS = 254;
const LOCAL_PART = String.raw`[a-z0-9_][\w%+'-]{0,63}(?:\.[\w%+'-]{1,64}){0,8}`;
const DOMAIN = String.raw`(?:[a-z0-9][a-z0-9-]{0,62}\.){1,8}[a-z]{2,24}`;

/** It never matches a part of something longer, or "josé.ruiz@…" would become "ruiz@…". */
const ADDRESS = new RegExp(
  String.raw`(?<![\p{L}\p{M}\p{N}_%+@-]|[\p{L}\p{M}\p{N}_][.'’&=#$*!/]+)${LOCAL_PART}@${DOMAIN}(?![\p{L}\p{M}\p{N}_@]|[.-][\p{L}\p{N}])`,
  'giu',
);

/** The email addresses in a text, in lower case and without repeats. */
export function addressesIn(text: string): string[] {
  const found = (text.match(ADDRESS) ?? []).map((address) => address.toLowerCase());
  return [...new Set(found)].filter(({ length }) => length <= LONGEST_ADDRESS);
}

/** A name without its case, accents, punctuation, or "my" and "the". */
export function nameKey(name: string): string {
  const plain = name.normalize('NFKD').replace(/[\u0300-\u036f'’]/g, '');
  const words = plain.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return words.join(' ').replace(/^(?:my|the|our) /, '');
}
