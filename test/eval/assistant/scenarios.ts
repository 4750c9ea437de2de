import type { Scenario } from './scenario.js';
import { ADDING } from './scenarios/adding.js';
import { CHANGING } from './scenarios/changing.js';
import { SETTINGS } from './scenarios/settings.js';
import { TALKING } from './scenarios/talking.js';

/** Model-written and model-labelled. They measure the rules, so never change a rule to suit one. */
export const GROUPS: Record<string, Scenario[]> = {
  adding: ADDING,
  changing: CHANGING,
  settings: SETTINGS,
  talking: TALKING,
};

export const SCENARIOS = Object.values(GROUPS).flat();
