// For what runs from source, and so needs no build.
import { installIfNeeded } from './lib/install.js';

installIfNeeded();
