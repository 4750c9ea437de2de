import { judge, tally } from './checks.js';
import type { Evidence } from './evidence.js';

/** What a run saw for itself, beside the evidence of each person. */
interface Observed {
  endedAt: Date;
  secondsToSettle: number;
  secondsClockWaited: number;
  leastTexts: number;
  faults: Record<string, number>;
  errorsLogged: Record<string, number>;
  crashes: string[];
}

/** What `--json` prints. */
export function reportOf(evidence: Evidence[], observed: Observed) {
  const { secondsToSettle, secondsClockWaited, leastTexts, faults, errorsLogged, crashes } =
    observed;
  const counts = tally(evidence);
  const tooFewTexts = counts.textsOut < leastTexts ? [`only ${counts.textsOut} went`] : [];
  return {
    counts: { ...counts, secondsToSettle, secondsClockWaited },
    faults,
    errorsLogged,
    violations: { ...judge(evidence, observed), crashes, tooFewTexts },
  };
}
