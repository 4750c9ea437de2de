import type { AdhdStatus, Mode, Struggle, Tone } from '../../../common/contracts/preferences.js';

/** The answers that decide how the assistant talks to someone. A profile is one. */
export interface Voice {
  name: string;
  mode: Mode;
  tone: Tone | null;
  struggle: Struggle | null;
  adhdStatus: AdhdStatus | null;
}
