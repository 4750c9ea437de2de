/** A network as it is saved. Its weights are in base 64. */
export interface SavedNetwork {
  labels: string[];
  /** The slot of each row's feature. */
  slots: number[];
  /** A row of signed bytes for each feature, in units of `scale`. */
  input: string;
  scale: number;
  /** A row of floats for each label, with its bias last. */
  output: string;
}

/** Named features that are there or not, or a vector, whose places are the slots. */
export type Features = readonly string[] | Float32Array;

/** Rows of the input layer, and how much of each. */
export interface Rows {
  rows: Int32Array;
  amounts: Float32Array;
  count: number;
}

export const SLOTS = 2 ** 22;

/** By FNV-1a. Looking names up in a map would be most of the cost of training. */
function slotOf(feature: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < feature.length; at++)
    hash = Math.imul(hash ^ feature.charCodeAt(at), 0x01000193);
  return (hash ^ (hash >>> 22)) & (SLOTS - 1);
}

export function slotsOf(features: Features): number[] {
  return features instanceof Float32Array ? [...features.keys()] : features.map(slotOf);
}

/** Unknown features count too, so that a text unlike any example gets no confident label. */
export function amountOfEach(featureCount: number): number {
  return 1 / Math.sqrt(featureCount || 1);
}

export function sumRows(
  weights: Float32Array,
  { rows, amounts, count }: Rows,
  hidden: Float32Array,
): void {
  const width = hidden.length;
  // Four sums at once stay in registers. Most of training is spent here.
  for (let unit = 0; unit < width; unit += 4) {
    let [a, b, c, d] = [0, 0, 0, 0];
    for (let index = 0; index < count; index++) {
      const at = (rows[index] as number) * width + unit;
      const amount = amounts[index] as number;
      a = Math.fround(a + amount * (weights[at] as number));
      b = Math.fround(b + amount * (weights[at + 1] as number));
      c = Math.fround(c + amount * (weights[at + 2] as number));
      d = Math.fround(d + amount * (weights[at + 3] as number));
    }
    hidden[unit] = Math.max(0, a);
    hidden[unit + 1] = Math.max(0, b);
    hidden[unit + 2] = Math.max(0, c);
    hidden[unit + 3] = Math.max(0, d);
  }
}

export function softmax(output: Float32Array, hidden: Float32Array, chances: Float32Array): void {
  const width = hidden.length;
  let total = 0;
  for (let label = 0; label < chances.length; label++) {
    const start = label * (width + 1);
    let sum = output[start + width] as number;
    for (let unit = 0; unit < width; unit++)
      sum += (output[start + unit] as number) * (hidden[unit] as number);
    total += chances[label] = Math.exp(Math.max(-40, Math.min(40, sum)));
  }
  for (let label = 0; label < chances.length; label++) (chances[label] as number) /= total;
}

/** A classifier with one hidden layer. */
export class Network<Label extends string = string> {
  private readonly rows: Map<number, number>;
  private readonly input: Float32Array;
  private readonly output: Float32Array;
  private readonly labels: Label[];

  constructor({ labels, slots, input, output, scale }: SavedNetwork) {
    this.rows = new Map(slots.map((slot, row) => [slot, row]));
    this.input = new Float32Array(new Int8Array(Buffer.from(input, 'base64'))).map(
      (byte) => byte * scale,
    );
    this.output = new Float32Array(Uint8Array.from(Buffer.from(output, 'base64')).buffer);
    this.labels = labels as Label[];
  }

  /** The chance of each label. */
  predict(features: Features): Record<Label, number> {
    const rows = Int32Array.from(slotsOf(features).flatMap((slot) => this.rows.get(slot) ?? []));
    const amounts =
      features instanceof Float32Array
        ? features
        : new Float32Array(rows.length).fill(amountOfEach(features.length));
    const hidden = new Float32Array(this.input.length / this.rows.size);
    const chances = new Float32Array(this.labels.length);
    sumRows(this.input, { rows, amounts, count: rows.length }, hidden);
    softmax(this.output, hidden, chances);
    const entries = this.labels.map((label, index) => [label, chances[index]]);
    return Object.fromEntries(entries) as Record<Label, number>;
  }
}

export function likeliest<Label extends string>(
  chances: Record<Label, number>,
  among = Object.keys(chances) as Label[],
): Label {
  return among.reduce((best, label) => (chances[label] > chances[best] ? label : best));
}
