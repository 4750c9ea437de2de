import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Tokenizer } from '@huggingface/tokenizers';
import { encoderFile } from './encoder-files.js';

/** Bounds the time that one text can take. */
const MOST_TOKENS = 96;
const TEXTS_AT_ONCE = 32;

/** The package's own declarations do not resolve under Node's rules for modules. */
type TokenizerClass = new (
  definition: object,
  options: object,
) => { encode(text: string): { ids: number[] } };

interface Tensor<Data> {
  type: string;
  data: Data;
  dims: number[];
}

/** The runtime's own session. Its public wrapper only puts a promise around these blocking calls. */
interface Session {
  loadModel(path: string, options: { intraOpNumThreads: number }): void;
  run(
    inputs: Record<string, Tensor<BigInt64Array>>,
    outputs: { last_hidden_state: null },
    options: object,
  ): { last_hidden_state: Tensor<Float32Array> };
}

/** Turns texts into vectors that lie close together when their meanings do, whatever their words. */
export class Encoder {
  private readonly tokenizer = new (Tokenizer as TokenizerClass)(
    JSON.parse(readFileSync(encoderFile('tokenizer'), 'utf8')) as object,
    {},
  );
  private readonly session: Session;

  constructor() {
    const { binding } = createRequire(import.meta.url)('onnxruntime-node/dist/binding.js') as {
      binding: { InferenceSession: new () => Session };
    };
    this.session = new binding.InferenceSession();
    this.session.loadModel(encoderFile('model'), { intraOpNumThreads: 1 });
  }

  /** Texts of one length go together, which needs no padding. */
  encode(texts: readonly string[]): Float32Array[] {
    const byLength = new Map<number, { at: number; ids: number[] }[]>();
    texts.forEach((text, at) => {
      const ids = this.idsOf(text);
      if (!byLength.get(ids.length)?.push({ at, ids })) byLength.set(ids.length, [{ at, ids }]);
    });
    const vectors = new Array<Float32Array>(texts.length);
    for (const waiting of byLength.values()) {
      while (waiting.length > 0) {
        const batch = waiting.splice(0, TEXTS_AT_ONCE);
        const encoded = this.run(batch.map(({ ids }) => ids));
        batch.forEach(({ at }, row) => (vectors[at] = encoded[row] as Float32Array));
      }
    }
    return vectors;
  }

  /** The end of a long text is kept, since that is where people come to the point. */
  private idsOf(text: string): number[] {
    const { ids } = this.tokenizer.encode(text.replaceAll('’', "'"));
    return [...ids.slice(0, 1), ...ids.slice(1).slice(-MOST_TOKENS)];
  }

  private run(rows: number[][]): Float32Array[] {
    const tensor = (value: (id: number) => bigint): Tensor<BigInt64Array> => ({
      type: 'int64',
      data: BigInt64Array.from(rows.flat(), value),
      dims: [rows.length, rows[0]?.length ?? 0],
    });
    const inputs = {
      input_ids: tensor(BigInt),
      attention_mask: tensor(() => 1n),
      token_type_ids: tensor(() => 0n),
    };
    const { data, dims } = this.session.run(
      inputs,
      { last_hidden_state: null },
      {},
    ).last_hidden_state;
    const [, length = 0, width = 0] = dims;
    return rows.map((_, row) =>
      averaged(data.subarray(row * length * width, (row + 1) * length * width), width),
    );
  }
}

/** The tokens' vectors as one, of length 1. */
function averaged(tokens: Float32Array, width: number): Float32Array {
  const sum = new Float32Array(width);
  for (let at = 0; at < tokens.length; at++) (sum[at % width] as number) += tokens[at] as number;
  const length = Math.hypot(...sum);
  return sum.map((value) => value / length);
}
