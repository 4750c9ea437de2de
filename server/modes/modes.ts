import type { Mode } from '../../common/contracts/preferences.js';
import type { Voice } from '../language/wording/voice.js';

/** How many follow-ups a day, after each reminder's first, a user in each mode can get. */
export const FURTHER_FOLLOW_UPS_A_DAY: Record<Mode, number> = { bestie: 1, assistant: 2, coach: 3 };

/** Check-ins and follow-ups together. */
export const OWN_TEXTS_A_DAY: Record<Mode, number> = { bestie: 5, assistant: 6, coach: 8 };

/** How many tasks to put in front of someone at once. A long list is what stops some people. */
export function mostTasksAtOnce({ struggle, adhdStatus }: Voice): number {
  if (struggle === 'overwhelmed_list') return 1;
  return adhdStatus === 'yes' ? 2 : 3;
}

export const MODE_INTRODUCTIONS: Record<Mode, string> = {
  bestie: "Bestie mode it is. I'll keep you company and go easy on the nudges.",
  coach: "Coach mode it is. I'll expect more and follow up more often.",
  assistant: "Assistant mode it is. I'll keep things short and organized.",
};
