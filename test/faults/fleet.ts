import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Environment } from '../../server/platform/settings.js';
import { commandsOf, type Remote } from '../bench/scale/child.js';
import type { Pace } from './product-time.js';
import type { ServerCommands } from './server.child.js';

const ROLES = ['web', 'worker', 'web', 'worker'] as const;

type Role = (typeof ROLES)[number];
type LogLine = { msg: string; error?: { message: string }; err?: { message: string } };

interface Member {
  role: Role;
  child: ChildProcess;
  run: Remote<ServerCommands>;
  /** Null until it listens, and again once it is killed. */
  url: string | null;
}

/** Two web processes and two workers, each started again when it ends, as a supervisor would. */
export class Fleet {
  /** What each process that ended without being killed had written to standard error. */
  readonly crashes: string[] = [];
  /** How often each error was logged. */
  readonly errors = new Map<string, number>();
  readonly members: Member[] = [];
  #isStopping = false;

  constructor(
    private readonly environment: Environment,
    private pace: Pace,
  ) {}

  ready(role?: Role): Member[] {
    return this.members.filter((member) => member.url && (role ?? member.role) === member.role);
  }

  async start(): Promise<void> {
    await Promise.all(ROLES.map((role, place) => this.#launch(role, place)));
  }

  /** One that is down gets it as it starts. */
  setPace(pace: Pace): void {
    this.pace = pace;
    void Promise.allSettled(this.members.map(({ run }) => run('setPace', pace)));
  }

  async kill(member: Member): Promise<void> {
    member.url = null;
    const { child } = member;
    if (child.exitCode === null && child.signalCode === null) {
      child.kill('SIGKILL');
      await once(child, 'exit');
    }
  }

  async stop(): Promise<void> {
    this.#isStopping = true;
    await Promise.all(this.members.map((member) => this.kill(member)));
  }

  async #launch(role: Role, place: number): Promise<void> {
    const child = fork(new URL('server.child.ts', import.meta.url), { silent: true });
    const member: Member = { role, child, run: commandsOf(child), url: null };
    this.members[place] = member;
    let stderr = '';
    child.stderr?.on('data', (chunk) => (stderr += chunk));
    if (child.stdout) createInterface(child.stdout).on('line', (line) => this.#count(line));
    child.once('exit', () => {
      if (!child.killed) this.crashes.push(stderr);
      member.url = null;
      if (!this.#isStopping) this.#launch(role, place).catch(() => {});
    });

    const environment = { ...this.environment, ROLE: role };
    try {
      member.url = await member.run('start', { environment, pace: this.pace });
    } catch (error) {
      // It may have started while the database was down.
      await sleep(500);
      child.kill('SIGKILL');
      throw error;
    }
  }

  #count(line: string): void {
    // A kill can cut the last line short.
    if (!line.endsWith('}')) return;
    const { msg, error, err } = JSON.parse(line) as LogLine;
    const key = `${msg}: ${(error ?? err)?.message ?? ''}`;
    this.errors.set(key, (this.errors.get(key) ?? 0) + 1);
  }
}
