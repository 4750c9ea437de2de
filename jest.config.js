import { fileURLToPath } from 'node:url';
import '@oxc-node/core/register';

const { unrunnableSuites } = await import('./test/support/unrunnable-suites.js');
const unrunnable = unrunnableSuites();

function project(displayName, testMatch, options) {
  return {
    displayName,
    testMatch: testMatch.map((pattern) => `<rootDir>/${pattern}`),
    testPathIgnorePatterns: unrunnable,
    modulePathIgnorePatterns: ['<rootDir>/dist/', '<rootDir>/.data/'],
    // Jest's own runner would load the server afresh for every file. This loads it once a worker.
    // Options that differ give each project its own runner: with `-i`, a shared one crashes.
    // Workers are processes, since the encoder's native module can load in only one thread.
    runner: ['jest-light-runner', { project: displayName, runtime: 'child_process' }],
    transform: {},
    setupFiles: [fileURLToPath(import.meta.resolve('@oxc-node/core/register'))],
    setupFilesAfterEnv: ['./test/support/loopback-only-setup.ts'],
    ...options,
  };
}

const quick = { testPathIgnorePatterns: [...unrunnable, '\\.slow\\.'] };
const withPostgres = {
  globalSetup: './test/support/global-setup.js',
  globalTeardown: './test/support/global-teardown.js',
};

/** Suites that read files from outside the project, in the folder that `variable` names. */
function reading(variable, kind) {
  return process.env[variable] ? [project(kind, [`**/*.${kind}.ts`], withPostgres)] : [];
}

export default {
  maxWorkers: 2,
  reporters: ['default', './test/support/hang-reporter.ts'],
  // `npm test` runs the first two, and `npm run test:all` every one.
  projects: [
    project('unit', ['{admin,common,console,sandbox,scripts,server}/**/*.spec.ts'], quick),
    project('e2e', ['test/{e2e,eval,releases,support}/**/*.spec.ts'], {
      ...quick,
      ...withPostgres,
    }),
    project(
      'slow',
      ['**/*.slow.?(pg.)spec.ts', 'test/{simulation,faults}/*.spec.ts'],
      withPostgres,
    ),
    project('browser', ['test/browser/**/*.spec.ts'], withPostgres),
    ...reading('CONTRACTS_DIR', 'contract'),
    ...reading('DATA_SET_DIR', 'data'),
  ],
};
