// Runs before anything is installed, so it and what it imports use Node's own modules only.
import { buildIfNeeded } from './lib/build.js';
import { installIfNeeded } from './lib/install.js';

installIfNeeded();
buildIfNeeded();
