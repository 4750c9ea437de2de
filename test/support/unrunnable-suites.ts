import { hasBrowser } from './browser-path.js';
import { findPostgres } from './postgres-server.js';
import { hasRadicale } from './radicale.js';

const NEEDS = [
  {
    suites: '.pg.spec.ts',
    isMet: () => findPostgres() !== null,
    advice: 'install PostgreSQL or Docker, or set TEST_DATABASE_URL. The rest run on PGlite',
  },
  {
    suites: 'test/browser/',
    isMet: () => hasBrowser,
    advice: 'install Chromium or Chrome, or set CHROMIUM_PATH',
  },
  {
    suites: '.radicale.spec.ts',
    isMet: () => hasRadicale,
    advice: 'install Radicale, a CalDAV server, with apt, Homebrew or pipx',
  },
];

/** Names, and explains, the suites that this machine cannot run. In CI they fail instead. */
export function unrunnableSuites() {
  const unmet = process.env.CI ? [] : NEEDS.filter(({ isMet }) => !isMet());
  for (const { suites, advice } of unmet) {
    console.error(`The "${suites}" suites are left out. To run them, ${advice}.`);
  }
  return unmet.map(({ suites }) => suites);
}
