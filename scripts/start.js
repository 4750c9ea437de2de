import './ready.js';
import { pathToFileURL } from 'node:url';
import { inProject } from './lib/step.js';

// The server runs in this very process, so a signal reaches it and no child is left behind.
const main = inProject('dist/server/main.js');
process.argv.splice(1, 1, main, 'start');
await import(pathToFileURL(main).href);
