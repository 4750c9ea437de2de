import { fork } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { commandsOf } from '../bench/scale/child.js';

const ROLES = ['web', 'worker', 'web', 'worker'];

/** Two web processes and two workers, each started again when it ends, as a supervisor would. */
export class Fleet {
  /** What each process that ended without being killed had written to standard error. */
  crashes = [];
  /** How often each error was logged. */
  errors = new Map();
  members = ROLES.map((role) => ({ role, url: null }));
  #isStopping = false;

  constructor(environment, pace) {
    this.environment = environment;
    this.pace = pace;
  }

  ready(role) {
    return this.members.filter((member) => member.url && (role ?? member.role) === member.role);
  }

  async start() {
    await Promise.all(this.members.map((member) => this.#launch(member)));
  }

  async setPace(pace) {
    this.pace = pace;
    await Promise.all(this.members.map(({ run }) => run('setPace', pace)));
  }

  async kill(member) {
    member.url = null;
    const { child } = member;
    if (child.exitCode === null && child.signalCode === null) {
      child.kill('SIGKILL');
      await once(child, 'exit');
    }
  }

  async stop() {
    this.#isStopping = true;
    await Promise.all(this.members.filter(({ child }) => child).map((member) => this.kill(member)));
  }

  async #launch(member) {
    const child = fork(new URL('server.child.js', import.meta.url), { execArgv: [], silent: true });
    Object.assign(member, { child, run: commandsOf(child), url: null });
    let stderr = '';
    child.stderr.on('data', (chunk) => (stderr += chunk));
    createInterface(child.stdout).on('line', (line) => this.#count(line));
    child.once('exit', () => {
      if (!child.killed) this.crashes.push(stderr);
      member.url = null;
      if (!this.#isStopping) this.#launch(member).catch(() => {});
    });

    const environment = { ...this.environment, ROLE: member.role };
    try {
      member.url = await member.run('start', { environment, pace: this.pace });
    } catch (error) {
      // It may have started while the database was down.
      await sleep(500);
      child.kill('SIGKILL');
      throw error;
    }
  }

  #count(line) {
    // A kill can cut the last line short.
    if (!line.endsWith('}')) return;
    const { msg, error, err } = JSON.parse(line);
    const key = `${msg}: ${(error ?? err)?.message ?? ''}`;
    this.errors.set(key, (this.errors.get(key) ?? 0) + 1);
  }
}
