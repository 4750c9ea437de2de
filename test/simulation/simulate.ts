import { DateTime } from 'luxon';
import { createHash } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { DataSource } from 'typeorm';
import { subjectFor } from '../../sandbox/oauth/grants.js';
import { newProfile } from '../../server/profiles/new-profile.js';
import { Profile } from '../../server/profiles/profile.entity.js';
import { startSandbox, type TestSandbox } from '../support/sandbox.js';
import { CAST, type Person } from './cast.js';
import { transcriptOf, type Life } from './life.js';
import { Player } from './player.js';

/** The clocks change on 14 March in Los Angeles, 28 March in London and 4 April in Sydney. */
const START = '2027-03-08T11:00:00Z';

export interface Options {
  /** The product's settings, beyond those of any test. */
  settings?: Record<string, string>;
  seed?: string;
  days?: number;
  cast?: Person[];
}

/** Runs the whole product for the cast. With `TRANSCRIPT=<file>`, it also writes what was said. */
export async function simulate(options: Options = {}): Promise<Life[]> {
  const { settings, seed = '1', days = 35, cast = CAST } = options;
  const sandbox = await startSandbox({ ...settings, SANDBOX_CLOCK: START });
  try {
    const from = DateTime.fromISO(START, { locale: 'en-US' });
    const span = { from, until: from.plus({ hours: 24 * days }) };
    const players: Player[] = [];
    for (const person of cast) {
      const random = seeded(`${seed} ${person.signUp.name}`);
      players.push(
        new Player(sandbox, await signUp(sandbox, person, random), person, random, span),
      );
    }

    const moments = players.flatMap((player) => player.diary());
    for (const { at, act } of moments.sort((first, second) => +first.at - +second.at)) {
      await sandbox.moveTo(at.toJSDate());
      await act(at);
    }
    await sandbox.moveTo(span.until.toJSDate());

    const lives = await Promise.all(players.map((player) => player.finish()));
    const { TRANSCRIPT } = process.env;
    if (TRANSCRIPT) await writeFile(TRANSCRIPT, lives.map(transcriptOf).join('\n'));
    return lives;
  } finally {
    await sandbox.stop();
  }
}

function seeded(seed: string) {
  let draws = 0;
  return () => createHash('sha256').update(`${seed} ${draws++}`).digest().readUInt32BE() / 2 ** 32;
}

/** A user's id decides their offset and their phrases, so the account is made with a seeded one. */
async function signUp(sandbox: TestSandbox, { signUp: answers }: Person, random: () => number) {
  const { name } = answers;
  const email = `${name.toLowerCase()}@example.com`;
  const prefix = Math.floor(random() * 2 ** 32)
    .toString(16)
    .padStart(8, '0');
  const id = `${prefix}-0000-4000-8000-000000000000`;
  const account = newProfile({ id, googleId: subjectFor(email), name, createdAt: new Date(START) });
  await sandbox.running.app.get(DataSource).getRepository(Profile).insert(account);
  return sandbox.newUser({ ...answers, email });
}
