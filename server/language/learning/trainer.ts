import { slotOf, SLOTS, softmax, sumRows, type SavedNetwork } from './network.js';
import type { Random } from './random.js';

export interface TrainingOptions {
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
  private readonly examples: { ids: number[]; label: number }[] = [];

  add(features: readonly string[], label: string): void {
    const ids = features.map(slotOf);
    for (const slot of ids) (this.counts[slot] as number) += 1;
    if (!this.labels.includes(label)) this.labels.push(label);
    this.examples.push({ ids, label: this.labels.indexOf(label) });
  }

  train({ width, passes, dropout, leastSeen }: TrainingOptions, random: Random): SavedNetwork {
    const slots: number[] = [];
    const rowOf = new Int32Array(SLOTS);
    for (let slot = 0; slot < SLOTS; slot++) {
      rowOf[slot] = (this.counts[slot] as number) >= leastSeen ? slots.push(slot) - 1 : -1;
    }
    const examples = this.examples.map(({ ids, label }) => ({
      known: ids.map((slot) => rowOf[slot] as number).filter((row) => row >= 0),
      factor: 1 / Math.sqrt(ids.length) / (1 - dropout),
      label,
    }));
    const noise = (size: number, spread: number): Float32Array =>
      new Float32Array(size).map(() => (random.next() - 0.5) * spread);
    const layers = {
      input: noise(slots.length * width, 0.1),
      output: noise(this.labels.length * (width + 1), 0.5),
      hidden: new Float32Array(width),
      blame: new Float32Array(width),
      chances: new Float32Array(this.labels.length),
    };

    const shown = new Int32Array(slots.length);
    let stepsLeft = passes * this.examples.length;
    for (let pass = 0; pass < passes; pass++) {
      for (const { known, factor, label } of random.shuffled(examples)) {
        let count = 0;
        for (const row of known) if (!random.chance(dropout)) shown[count++] = row;
        const rate = (FIRST_RATE * stepsLeft--) / (passes * examples.length);
        learn(layers, shown.subarray(0, count), factor, label, rate);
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

type Layers = Record<'input' | 'output' | 'hidden' | 'blame' | 'chances', Float32Array>;

function learn(
  layers: Layers,
  rows: Int32Array,
  factor: number,
  wanted: number,
  rate: number,
): void {
  const { input, output, hidden, blame, chances } = layers;
  const width = hidden.length;
  sumRows(input, rows, factor, hidden);
  softmax(output, hidden, chances);
  // Most examples are soon known, and skipping them is most of the speed.
  if ((chances[wanted] as number) > 0.995) return;

  blame.fill(0);
  for (let label = 0; label < chances.length; label++) {
    const error = rate * ((chances[label] as number) - Number(label === wanted));
    const start = label * (width + 1);
    for (let unit = 0; unit < width; unit++) {
      if (hidden[unit] === 0) continue;
      (blame[unit] as number) += error * (output[start + unit] as number) * factor;
      (output[start + unit] as number) -= (error * (hidden[unit] as number)) / 4;
    }
    (output[start + width] as number) -= error / 4;
  }
  for (const row of rows) {
    for (let unit = 0; unit < width; unit++)
      (input[row * width + unit] as number) -= blame[unit] as number;
  }
}
