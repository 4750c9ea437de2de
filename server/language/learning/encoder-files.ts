import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, rename, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { builtFolder } from '../../platform/built-files.js';

/** all-MiniLM-L6-v2 (Apache-2.0), by Sentence Transformers, as Xenova converted it to ONNX. */
const SOURCE = 'Xenova/all-MiniLM-L6-v2/resolve/751bff37182d3f1213fa05d7196b954e230abad9';
const FILES = {
  tokenizer: {
    path: 'tokenizer.json',
    sha256: 'da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0',
  },
  model: {
    path: 'onnx/model_quantized.onnx',
    sha256: 'afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1',
  },
};
const PATIENCE_MS = 60_000;

type Name = keyof typeof FILES;

/** The build needs these too, so they are not among the server's settings. */
function from(variable: 'ENCODER_DIR' | 'HF_ENDPOINT', usual: string): string {
  const value = process.env[variable]?.trim() ?? '';
  return value === '' ? usual : value;
}
const folder = (): string => from('ENCODER_DIR', builtFolder('encoder'));
const hub = (): string => from('HF_ENDPOINT', 'https://huggingface.co');

export function encoderFile(name: Name): string {
  return join(folder(), basename(FILES[name].path));
}

function missingFiles(): Name[] {
  return (Object.keys(FILES) as Name[]).filter((name) => !existsSync(encoderFile(name)));
}

export function hasEncoder(): boolean {
  return missingFiles().length === 0;
}

/** Fetches what is missing. A failure is only reported, since the reader can work without it. */
export async function downloadEncoder(): Promise<void> {
  try {
    for (const name of missingFiles()) await download(name);
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    console.error(
      `Could not download the sentence encoder from ${hub()} to ${folder()} (${cause}). Without it, texts are read less well.`,
    );
  }
}

async function download(name: Name): Promise<void> {
  const { path, sha256 } = FILES[name];
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const response = await fetch(`${hub()}/${SOURCE}/${path}`, { signal });
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  const bytes = Buffer.from(await response.arrayBuffer());
  if (createHash('sha256').update(bytes).digest('hex') !== sha256)
    throw new Error(`${path} is not the file that was expected`);

  // Another process may be starting too, and must never see half a file.
  const partial = `${encoderFile(name)}.${process.pid}`;
  await mkdir(folder(), { recursive: true });
  await writeFile(partial, bytes);
  await rename(partial, encoderFile(name));
}
