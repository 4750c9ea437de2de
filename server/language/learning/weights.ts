import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { builtFolder } from '../../platform/built-files.js';
import { Network, type SavedNetwork } from './network.js';

const NAMES = ['cuts', 'labels', 'roles', 'safety'] as const;
export type NetworkName = (typeof NAMES)[number];

const FOLDER = builtFolder('reader');
const loaded = new Map<NetworkName, Network>();

export function saveNetwork(name: NetworkName, saved: SavedNetwork): void {
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(join(FOLDER, `${name}.json`), JSON.stringify(saved));
}

/** With the weights that the build trained. */
export function network<Label extends string>(name: NetworkName): Network<Label> {
  const read = (): string => readFileSync(join(FOLDER, `${name}.json`), 'utf8');
  if (!loaded.has(name)) loaded.set(name, new Network(JSON.parse(read()) as SavedNetwork));
  return loaded.get(name) as Network<Label>;
}

/** So that no user's text waits for them. */
export function loadNetworks(): void {
  NAMES.forEach(network);
}
