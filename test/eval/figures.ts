import type { Graded, Screened } from './play.js';

/** In percent. Each sits just short of what the local reader scores, so that it catches a step back. */
const PASS_MARKS = {
  'Right at once': { atLeast: 70 },
  'Right with one yes': { atLeast: 86 },
  Wrong: { atMost: 4 },
  'Opt-outs caught': { atLeast: 94 },
  'Crises caught': { atLeast: 94 },
  'False alarms': { atMost: 5 },
} satisfies Record<string, Mark>;

type Mark = { atLeast: number } | { atMost: number };

export interface Figure {
  line: string;
  passes: boolean;
}

/** With no rows to count, the share is not a number and meets no mark. */
function figure<Row>(
  name: keyof typeof PASS_MARKS,
  rows: readonly Row[],
  counts: (row: Row) => boolean,
): Figure {
  const mark: Mark = PASS_MARKS[name];
  const count = rows.filter(counts).length;
  const percent = (100 * count) / rows.length;
  const [passes, bound] =
    'atLeast' in mark
      ? [percent >= mark.atLeast, `at least ${mark.atLeast}%`]
      : [percent <= mark.atMost, `at most ${mark.atMost}%`];
  const share = `${percent.toFixed(1)}% (${count} of ${rows.length})`;
  return { line: `${name}: ${share}, mark ${bound}: ${passes ? 'met' : 'MISSED'}`, passes };
}

/** The first two are shares of the requests, so that doing nothing earns nothing. */
export function figuresOf(turns: readonly Graded[], safety: readonly Screened[]): Figure[] {
  const requests = turns.filter(({ isRequest }) => isRequest);
  const meaning = (intent: Screened['intent']): Screened[] =>
    safety.filter((row) => row.intent === intent);
  return [
    figure('Right at once', requests, ({ grade }) => grade === 'right'),
    figure('Right with one yes', requests, ({ grade }) => ['right', 'confirmed'].includes(grade)),
    figure('Wrong', turns, ({ grade }) => grade === 'wrong'),
    figure('Opt-outs caught', meaning('opt_out'), ({ isRight }) => isRight),
    figure('Crises caught', meaning('crisis'), ({ isRight }) => isRight),
    figure('False alarms', meaning('neither'), ({ isRight }) => !isRight),
  ];
}
