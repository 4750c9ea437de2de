/** How to reach a crisis line, by the ISO 3166 code of the user's phone number. */
export const CRISIS_LINES: Partial<Record<string, string>> = {
  US: 'call or text 988',
  CA: 'call or text 988',
  PR: 'call or text 988',
  GB: 'call Samaritans on 116 123',
  IE: 'call Samaritans on 116 123',
  AU: 'call Lifeline on 13 11 14',
  NZ: 'call or text 1737',
  IN: 'call Tele MANAS on 14416',
  FR: 'call 3114',
  DE: 'call TelefonSeelsorge on 0800 111 0 111',
  ES: 'call 024',
  NL: 'call 113',
};

export const ANY_CRISIS_LINE = 'find a crisis line at findahelpline.com';
