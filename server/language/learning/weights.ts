import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { builtFolder } from '../../platform/built-files.js';
import { Network, type SavedNetwork } from './network.js';

export type NetworkName = 'cuts' | 'labels' | 'roles' | 'safety';

export const WEIGHTS_FILE = join(builtFolder('reader'), 'weights.json');

let networks: Map<string, Network> | undefined;

/** Reads the weights that the build trained. */
export function loadNetworks(): Map<string, Network> {
  if (networks) return networks;
  const saved = JSON.parse(readFileSync(WEIGHTS_FILE, 'utf8')) as Record<string, SavedNetwork>;
  networks = new Map(Object.entries(saved).map(([name, each]) => [name, new Network(each)]));
  return networks;
}

export function network<Label extends string>(name: NetworkName): Network<Label> {
  return loadNetworks().get(name) as Network<Label>;
}
