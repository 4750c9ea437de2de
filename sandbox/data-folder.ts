import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { StartupError } from '../server/platform/startup-error.js';

const CLAIM_ATTEMPTS = 3;
const MAX_BACK_OFF_MS = 40;
const CLAIM_NAME = /^([1-9]\d*)-\d+$/;

interface DataFolderLock {
  release(): Promise<void>;
}

function errorCode(error: unknown): string {
  return (error as NodeJS.ErrnoException).code ?? 'unknown error';
}

/**
 * Names a running process, or gives null. On Linux the name includes its start time, because
 * process ids are reused, and in a container are the same on every run.
 */
function claimNameOf(pid: number): string | null {
  try {
    if (process.platform !== 'linux') {
      process.kill(pid, 0);
      return `${pid}-0`;
    }
    const stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
    const [state, ...fields] = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    const startTime = fields[18] ?? '0';
    // A killed process stays listed, as a zombie, until its parent collects it.
    return state === 'Z' ? null : `${pid}-${startTime}`;
  } catch (error) {
    return errorCode(error) === 'EPERM' ? `${pid}-0` : null;
  }
}

/**
 * Leaves our claim, then looks for others. Of two processes that race, at least one sees the
 * other, so they never both win. Gives the id of the process in the way, or null on success.
 */
function tryClaim(claims: string, ownName: string): number | null {
  mkdirSync(claims, { recursive: true });
  if (readdirSync(claims).includes(ownName)) return process.pid;
  writeFileSync(join(claims, ownName), '');

  for (const name of readdirSync(claims)) {
    const pid = Number(CLAIM_NAME.exec(name)?.[1]);
    if (!pid || name === ownName) continue;
    if (claimNameOf(pid) === name) {
      rmSync(join(claims, ownName));
      return pid;
    }
    rmSync(join(claims, name), { force: true });
  }
  return null;
}

/** Creates the folder and keeps other sandboxes out of it, since two would corrupt its database. */
export async function lockDataFolder(folder: string): Promise<DataFolderLock> {
  const claims = join(folder, 'lock');
  const ownName = claimNameOf(process.pid) ?? `${process.pid}-0`;

  for (let attempt = 1; ; attempt++) {
    let holder: number | null;
    try {
      holder = tryClaim(claims, ownName);
    } catch (error) {
      throw new StartupError(
        `The data folder ${folder} is not writable (${errorCode(error)}). Set DATA_DIR to one that is.`,
      );
    }
    if (holder === null) return { release: () => rm(join(claims, ownName), { force: true }) };
    if (attempt === CLAIM_ATTEMPTS) {
      throw new StartupError(
        `The data folder ${folder} is in use by process ${holder}. Stop it, or set DATA_DIR to another folder.`,
      );
    }
    // Two that start together may each have stepped back for the other.
    await sleep(Math.random() * MAX_BACK_OFF_MS);
  }
}
