// npm runs this after an install in the repository, and before it packs or links it.
import { existsSync } from 'node:fs';
import { buildIfNeeded, NEST } from './lib/build.js';
import { INSTALLING, installIfNeeded } from './lib/install.js';
import { inProject } from './lib/step.js';

if (!process.env[INSTALLING]) {
  if (!existsSync(inProject('node_modules'))) installIfNeeded();
  if (existsSync(NEST)) buildIfNeeded();
  else console.error('Not building: the development dependencies are not installed.');
}
