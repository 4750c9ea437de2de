import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { privateCluster } from '../support/postgres-server.js';
import { Run, type Size } from './run.js';

const FULL: Size = {
  people: 360,
  texts: 10_000,
  kills: 50,
  restarts: 6,
  timeoutMs: 3000,
  listOutageMs: 20_000,
  diskFullMs: 10_000,
  modelOdds: 0.2,
  sendFaultOdds: 0.01,
  longestPauseMs: 10_000,
  patienceMs: 240_000,
};
const MEDIUM: Size = {
  ...FULL,
  people: 120,
  texts: 1500,
  kills: 8,
  restarts: 2,
  longestPauseMs: 3000,
};
const SHORT: Size = {
  people: 48,
  texts: 300,
  kills: 3,
  restarts: 1,
  timeoutMs: 1500,
  sendFaultOdds: 0.015,
  longestPauseMs: 1000,
  patienceMs: 90_000,
  hurriesSweeps: true,
};
const VIOLATIONS_SHOWN = 10;

const { values: options } = parseArgs({
  options: {
    medium: { type: 'boolean' },
    short: { type: 'boolean' },
    json: { type: 'boolean' },
    seed: { type: 'string', default: '1' },
    evidence: { type: 'string' },
  },
});

// With PostgreSQL's own defaults for durability.
const postgres = privateCluster('');
if (!postgres) {
  console.error('This suite restarts its database, so it needs PostgreSQL installed here.');
  process.exit(2);
}

const progress = (step: string) => console.error(`${Math.round(process.uptime())} s: ${step}`);
const size = (options.short && SHORT) || (options.medium && MEDIUM) || FULL;
const run = new Run(postgres, size, options.seed, progress);
const { report, evidence } = await run.play();
if (options.evidence) writeFileSync(options.evidence, JSON.stringify(evidence));

function show(title: string, figures: Record<string, number>): void {
  console.log(`\n${title}`);
  for (const [name, count] of Object.entries(figures).sort()) {
    console.log(`${String(count).padStart(8)}  ${name}`);
  }
}

const violations = Object.entries(report.violations);
if (options.json) {
  console.log(JSON.stringify(report));
} else {
  show(`Faults, with seed ${options.seed}`, report.faults);
  show('Errors that the servers logged', report.errorsLogged);
  show('Texts', report.counts);
  show('Violations', Object.fromEntries(violations.map(([name, found]) => [name, found.length])));
  for (const [name, found] of violations) {
    for (const what of found.slice(0, VIOLATIONS_SHOWN)) console.log(`${name}: ${what}`);
  }
}
const status = violations.some(([, found]) => found.length > 0) ? 1 : 0;
process.stdout.write('', () => process.exit(status));
