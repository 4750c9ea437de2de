import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startSandbox, type Sandbox } from '../../../sandbox/start-sandbox.js';
import { Database } from '../../../server/platform/database/database.js';
import type { Environment } from '../../../server/platform/settings.js';
import { faultsIn, LATER, START, type Scenario } from './scenario.js';
import { control, Texter } from './texter.js';

export interface Result {
  scenario: Scenario;
  faults: string[];
  transcript: string[];
  latencies: number[];
}

interface ModelUse {
  /** Texts that the model answered, and did not leave to the rules. */
  turns: number;
  input: number;
  cached: number;
  output: number;
  dollars: number;
}

export interface Run {
  /** Null for the rules alone. */
  model: string | null;
  results: Result[];
  use: ModelUse;
}

/** Plays the scenarios in a throwaway sandbox. Only the model's settings are taken from `environment`. */
export async function play(scenarios: readonly Scenario[], environment: Environment): Promise<Run> {
  const folder = await mkdtemp(join(tmpdir(), 'followthrough-eval-'));
  const ofModel = Object.entries(environment).filter(([name]) => /^(OPENAI|MODEL)_/.test(name));
  let sandbox: Sandbox | undefined;
  try {
    sandbox = await startSandbox({
      ...Object.fromEntries(ofModel),
      PORT: '0',
      DATA_DIR: folder,
      SANDBOX_CLOCK: START,
      // So that the stored cost is the model's alone.
      SMS_SEGMENT_PRICE: '0',
    });
    sandbox.twilio.faults.statusCallbacks = false;
    const results = await playIn(sandbox.url, scenarios);
    const { OPENAI_API_KEY, OPENAI_MODEL } = sandbox.settings;
    return { model: OPENAI_API_KEY ? OPENAI_MODEL : null, results, use: await modelUse(sandbox) };
  } finally {
    await sandbox?.stop();
    await rm(folder, { recursive: true, force: true });
  }
}

/** One text at a time, so that no latency includes another's work. */
async function playIn(site: string, scenarios: readonly Scenario[]): Promise<Result[]> {
  const players = await Promise.all(
    scenarios.map(async (scenario, index) => ({
      scenario,
      texter: await Texter.signUp(site, index),
    })),
  );
  for (const { scenario, texter } of players) await texter.send(scenario.texts);
  await control(site, 'clock', { to: LATER });
  for (const { scenario, texter } of players) await texter.send(scenario.later ?? []);

  return Promise.all(
    players.map(async ({ scenario, texter }) => {
      const { transcript, latencies } = texter;
      return { scenario, transcript, latencies, faults: faultsIn(await texter.stored(), scenario) };
    }),
  );
}

async function modelUse({ app }: Sandbox): Promise<ModelUse> {
  const { rows } = await app.get(Database).query<ModelUse>(
    `SELECT (SELECT count(*) FROM messages WHERE intent = 'model')::int AS turns,
            sum(input_tokens)::int AS input, sum(cached_tokens)::int AS cached,
            sum(output_tokens)::int AS output, sum(cost_micros)::float8 / 1e6 AS dollars
     FROM daily_usage`,
  );
  const [use] = rows;
  if (!use) throw new Error('No usage was recorded.');
  return use;
}
