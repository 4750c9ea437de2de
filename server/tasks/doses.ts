import { anywhere, part, whole } from '../language/patterns/pattern.js';
import { ACTION_VERB } from '../language/patterns/vocabulary.js';
import type { Task } from './task.entity.js';

const MEDICINE = part`
  meds?|medicines?|medications?|pills?|tablets?|capsules?|doses?|vitamins?|supplements?|antibiotics?
  |antidepressants?|antihistamines?|painkillers?|probiotics?|insulin|inhaler|puffer|injections?|eye ?drops
  |birth control|\d+ ?(?:mg|mcg|ml)|adderall|ritalin|vyvanse|elvanse|concerta|strattera|wellbutrin|zoloft
  |eliquis|xarelto|accutane|focalin|effexor|cymbalta|lamictal|lamotrigine|gabapentin|bupropion|guanfacine|omeprazole|lipitor|jardiance|zyrtec|claritin|folic acid|b12|fish oil|omega ?3
  |lexapro|prozac|lithium|metformin|synthroid|ozempic|aspirin|warfarin|melatonin|magnesium|iron
  |\w+(?:statin|pril|sartan|olol|dipine|azole|cillin|mycin|cycline|oxetine|traline|opram|azepam|thyroxine|phenidate|fetamine|isone|profen|xaban|tinoin|apine|faxine|izine|thiazide|semide|lukast|lactone)`;
const TAKING = anywhere`(?:take|taking|use|swallow|inject|have)(?: \S+){0,4}? ${MEDICINE}`;
/** "Morning meds". */
const NAMED_ALONE = whole`(?:(?!${ACTION_VERB}\b)\S+ ){0,3}${MEDICINE}(?<!iron)`;

/** Any repeat to take a medicine, however it was added. To order or collect one is only a task. */
export function isDose({ title, repeat }: Pick<Task, 'title' | 'repeat'>): boolean {
  return repeat !== null && (TAKING.test(title) || NAMED_ALONE.test(title));
}

export function namesMedicine(words: string): boolean {
  return anywhere`${MEDICINE}`.test(words);
}

const COMMON_NOUN = whole`meds?|medicines?|medications?|pills?|tablets?|capsules?|doses?|\d+ ?\w+`;
const NAME = new RegExp(
  `\\b(?:my (?:(?!new )\\w+ ){0,2}|(?:adhd|allergy|thyroid|heart|blood pressure) )?${MEDICINE}(?: (?:[a-ek]\\d*|pills?|tablets?|drops|shots?|\\d+ ?(?:mg|mcg|ml)))?\\b`,
  'gi',
);

/** What the words call a medicine: by its own name, if they give one. */
export function medicineIn(words: string): string | null {
  const names = words.match(NAME) ?? [];
  return (
    names.find((name) => !COMMON_NOUN.test(name.replace(/^my /i, ''))) ??
    names.find((name) => /^my /i.test(name)) ??
    null
  );
}
