import { distance } from 'fastest-levenshtein';
import { closing, opening, peel } from './pattern.js';
import { PLEASE, THANKS, YOU } from './vocabulary.js';

const EMOJI = /[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}✓]|\u200d|\ufe0f/u;

const MISSPELT = /\b(?:r[a-z]{3,9}|sn[a-z]{2,5})\b/gi;
const COMMAND_WORDS = ['remind', 'reminder', 'reminders', 'snooze'];
const LOOKALIKES =
  /^(?:re[bfw]ind|remand|remain|remainder|reminded|reminds|rind|sneeze|snoozed)(?:s|ers?)?$/;

const FILLER = opening`
  hey+(?: there)?|hi+|hello|yo|ok(?:ay)?|k|so|oh+|ah+|u+m+|uh+|hm+|ugh+|argh|oops|whoops|omg|wait
  |actually|also|and|but|then|anyways?|btw|alright|well(?! done)|sorry|lol|(?:ha){2,}|crap|shit|damn
  |y(?:es|eah?|ep|up|a|ay)|cool|great|perfect|good morning|one more thing|${THANKS}|${PLEASE}`;
const ASKING = opening`
  (?:can|could|would|will) ${YOU}(?: just| maybe)?|${YOU} can|go ahead and|let's|be sure to
  |i(?: want| need|'d like| would like) ${YOU} to`;
/** A "no" that only leads in to a request, unlike the one in "no check-ins" or "no, tomorrow". */
const NO_BUT = opening`
  (?:no+|nope|nah)(?=[ ,.!]+(?:just )?(?:move|push|change|delete|drop|forget|cancel|skip|snooze
  |undo|wrong one|remind me)\b)`;
const COURTESY = closing`
  ${PLEASE}|(?<!\b(?:say|to|for|a) )${THANKS}|lol|(?:ha){2,}|if ${YOU} (?:can|could|would)`;
const END_MARKS = /(?<![\s.,!?;:…-])[\s.,!?;:…-]+$|^[\s.,!?;:…]+/;
const TAG_QUESTION = /, ?(?:ok|okay|alright)$/i;

function sortedLetters(word: string): string {
  return word.split('').sort().join('');
}

function respell(word: string): string {
  const typed = word.toLowerCase();
  if (COMMAND_WORDS.includes(typed) || LOOKALIKES.test(typed)) return word;
  const isMeant = (known: string): boolean =>
    distance(typed, known) === 1 || sortedLetters(typed) === sortedLetters(known);
  return COMMAND_WORDS.find(isMeant) ?? word;
}

function withoutTrailingEmoji(line: string): string {
  const characters = Array.from(line);
  const last = characters.findLastIndex((one) => !EMOJI.test(one) && !/[\s.!?]/.test(one));
  const marks = characters.slice(last + 1).filter((one) => /[.!?]/.test(one));
  return [...characters.slice(0, last + 1), ...marks].join('');
}

/** One line with plain quotes and spaces, no trailing emoji, and our command words respelt. */
export function normalise(line: string): string {
  return withoutTrailingEmoji(line)
    .replace(/[‘’ʼ`´]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[–—]/g, '-')
    .replace(/[\s\u200b]+/g, ' ')
    .replace(MISSPELT, respell)
    .trim();
}

export function withoutEndMarks(text: string): string {
  return peel(text, END_MARKS);
}

/** The words that matter: no "ok so can you" before them, and no "please!" after. */
export function core(text: string): string {
  return peel(text, END_MARKS, FILLER, NO_BUT, ASKING, COURTESY, TAG_QUESTION);
}

export function wordsOf(text: string): string[] {
  return (
    text
      .toLowerCase()
      .replaceAll("'", '')
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}
