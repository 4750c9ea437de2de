import 'reflect-metadata';
import { existsSync } from 'node:fs';
import { play, type Result, type Run } from './assistant/play.js';
import { GROUPS, SCENARIOS } from './assistant/scenarios.js';

/** What the rules alone pass. A model that scores less is doing harm. */
const PASS_MARK = 34;

const passesIn = (results: readonly Result[]): number =>
  results.filter(({ faults }) => faults.length === 0).length;
const score = (results: readonly Result[]): string => `${passesIn(results)} of ${results.length}`;

function describeResult({ scenario, transcript, faults }: Result): string {
  const lines = [...transcript, ...faults.map((fault) => `! ${fault}`)];
  const heading = `${faults.length > 0 ? 'Failed' : 'Passed'}: ${scenario.name}`;
  return [heading, ...lines.map((line) => line.replaceAll('\n', ' / '))].join('\n  ');
}

function summarise({ model, results, use }: Run): string[] {
  const latencies = results.flatMap((result) => result.latencies).sort((a, b) => a - b);
  const percentile = (share: number): number =>
    Math.round(latencies[Math.ceil(share * latencies.length) - 1] ?? 0);
  const groups = Object.entries(GROUPS).map(
    ([name, group]) =>
      `${name} ${score(results.filter(({ scenario }) => group.includes(scenario)))}`,
  );
  return [
    `Model: ${model ?? 'none, the rules alone'}. It answered ${use.turns} of ${latencies.length} texts.`,
    `Passed: ${score(results)} (${groups.join(', ')}), mark at least ${PASS_MARK}`,
    `Latency: median ${percentile(0.5)} ms, 95th percentile ${percentile(0.95)} ms, longest ${percentile(1)} ms`,
    `Cost: $${use.dollars.toFixed(4)} for ${use.input} input tokens (${use.cached} cached) and ${use.output} output`,
  ];
}

async function evaluate(options: string[]): Promise<void> {
  if (options.some((option) => option !== '--all')) {
    throw new Error('Usage: npm run eval:assistant [-- --all]');
  }
  if (existsSync('.env')) process.loadEnvFile();
  const run = await play(SCENARIOS, process.env);
  const shown = run.results.filter(({ faults }) => faults.length > 0 || options.includes('--all'));
  console.log([...shown.map(describeResult), summarise(run).join('\n')].join('\n\n'));

  if (run.model && run.use.turns === 0) {
    throw new Error("The model never answered, so this is the rules' score. Check its settings.");
  }
  if (passesIn(run.results) < PASS_MARK) throw new Error('The score is below the mark.');
}

await evaluate(process.argv.slice(2)).catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
});
