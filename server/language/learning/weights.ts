import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { builtFolder } from '../../platform/built-files.js';
import { hasEncoder } from './encoder-files.js';
import { Encoder } from './encoder.js';
import { Network, type SavedNetwork } from './network.js';

/** `meaning` sees the encoder's vector for a text. The others see its words. */
const BY_WORDS = ['cuts', 'labels', 'roles', 'safety'] as const;
export type NetworkName = (typeof BY_WORDS)[number] | 'meaning';

const fileOf = (name: NetworkName): string => join(builtFolder('reader'), `${name}.json`);
const loaded = new Map<NetworkName, Network>();
let encoder: Encoder | null | undefined;

export function saveNetwork(name: NetworkName, saved: SavedNetwork): void {
  mkdirSync(dirname(fileOf(name)), { recursive: true });
  writeFileSync(fileOf(name), JSON.stringify(saved));
}

/** With the weights that the build trained. */
export function network<Label extends string>(name: NetworkName): Network<Label> {
  if (!loaded.has(name))
    loaded.set(name, new Network(JSON.parse(readFileSync(fileOf(name), 'utf8')) as SavedNetwork));
  return loaded.get(name) as Network<Label>;
}

/** Null where the encoder could not be downloaded. */
export function byMeaning<Label extends string>(text: string): Record<Label, number> | null {
  if (encoder === undefined)
    encoder = hasEncoder() && existsSync(fileOf('meaning')) ? new Encoder() : null;
  const [vector] = encoder?.encode([text]) ?? [];
  return vector ? network<Label>('meaning').predict(vector) : null;
}

/** So that no user's text waits for them. */
export function loadNetworks(): void {
  BY_WORDS.forEach(network);
  byMeaning('');
}
