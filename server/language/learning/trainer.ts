import {
  amountOfEach,
  SLOTS,
  slotsOf,
  softmax,
  sumRows,
  type Features,
  type Rows,
  type SavedNetwork,
} from './network.js';
import type { Random } from './random.js';

export interface TrainingOptions {
  /** A multiple of four. */
  width: number;
  passes: number;
  /** The share of an example's features that each pass hides, so that no one word decides. */
  dropout: number;
  /** A feature in fewer examples than this is left out. */
  leastSeen: number;
}

const FIRST_RATE = 0.2;

/** Gathers examples, and fits a `Network` to them by stochastic gradient descent. */
export class Trainer {
  private readonly counts = new Uint8ClampedArray(SLOTS);
  private readonly labels: string[] = [];
  private readonly examples: { slots: Int32Array; vector: Float32Array | null; label: number }[] =
    [];

  add(features: Features, label: string): void {
    const slots = new Int32Array(slotsOf(features));
    for (const slot of slots) (this.counts[slot] as number) += 1;
    if (!this.labels.includes(label)) this.labels.push(label);
    const vector = features instanceof Float32Array ? features : null;
    this.examples.push({ slots, vector, label: this.labels.indexOf(label) });
  }

  train({ width, passes, dropout, leastSeen }: TrainingOptions, random: Random): SavedNetwork {
    const slots: number[] = [];
    const rowOf = new Int32Array(this.counts).map((count, slot) =>
      count >= leastSeen ? slots.push(slot) - 1 : -1,
    );
    const examples = this.examples.map((example) => ({
      ...example,
      known: knownRows(example.slots, rowOf),
    }));
    const noise = (size: number, spread: number): Float32Array =>
      new Float32Array(size).map(() => (random.next() - 0.5) * spread);
    const layers = {
      input: noise(slots.length * width, 0.1),
      output: noise(this.labels.length * (width + 1), 0.5),
      hidden: new Float32Array(width),
      errors: new Float64Array(this.labels.length),
      chances: new Float32Array(this.labels.length),
    };

    const shown: Rows = {
      rows: new Int32Array(slots.length),
      amounts: new Float32Array(slots.length),
      count: 0,
    };
    let stepsLeft = passes * examples.length;
    for (let pass = 0; pass < passes; pass++) {
      for (const { slots: all, known, vector, label } of random.shuffled(examples)) {
        const usual = amountOfEach(all.length);
        shown.count = 0;
        for (let at = 0; at < known.length; at++) {
          if (random.chance(dropout)) continue;
          shown.rows[shown.count] = known[at] as number;
          shown.amounts[shown.count++] = (vector?.[at] ?? usual) / (1 - dropout);
        }
        learn(layers, shown, label, (FIRST_RATE * stepsLeft--) / (passes * examples.length));
      }
    }

    const scale = layers.input.reduce((most, weight) => Math.max(most, Math.abs(weight)), 0) / 127;
    const bytes = new Int8Array(layers.input.map((weight) => Math.round(weight / scale)));
    const encode = ({ buffer }: ArrayBufferView): string => Buffer.from(buffer).toString('base64');
    return {
      labels: this.labels,
      slots,
      scale,
      input: encode(bytes),
      output: encode(layers.output),
    };
  }
}

/** A typed array's own `map` and `filter` are several times slower. */
function knownRows(slots: Int32Array, rowOf: Int32Array): Int32Array {
  const rows = new Int32Array(slots.length);
  let count = 0;
  for (const slot of slots) if ((rows[count] = rowOf[slot] as number) >= 0) count++;
  return rows.subarray(0, count);
}

type Layers = Record<'input' | 'output' | 'hidden' | 'chances', Float32Array> & {
  errors: Float64Array;
};

function learn(layers: Layers, shown: Rows, wanted: number, rate: number): void {
  const { input, output, hidden, errors, chances } = layers;
  const { rows, amounts, count } = shown;
  sumRows(input, shown, hidden);
  softmax(output, hidden, chances);
  // Most examples are soon known, and skipping them is most of the speed.
  if ((chances[wanted] as number) > 0.995) return;

  const width = hidden.length;
  for (let label = 0; label < chances.length; label++) {
    errors[label] = rate * ((chances[label] as number) - Number(label === wanted));
    (output[label * (width + 1) + width] as number) -= (errors[label] as number) / 4;
  }
  for (let unit = 0; unit < width; unit++) {
    const strength = hidden[unit] as number;
    if (strength === 0) continue;
    let blame = 0;
    for (let label = 0, at = unit; label < errors.length; label++, at += width + 1) {
      blame = Math.fround(blame + (errors[label] as number) * (output[at] as number));
      (output[at] as number) -= ((errors[label] as number) * strength) / 4;
    }
    for (let index = 0; index < count; index++)
      (input[(rows[index] as number) * width + unit] as number) -=
        (amounts[index] as number) * blame;
  }
}
