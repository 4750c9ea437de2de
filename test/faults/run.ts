import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { INBOUND_PATH } from '../../server/conversations/webhook-urls.js';
import { inTurn } from '../bench/scale/in-turn.js';
import { fillableDisk } from '../support/full-disk.js';
import { diceFor, type Strike } from './dice.js';
import { gatherEvidence, watchSends } from './evidence.js';
import { Fleet } from './fleet.js';
import { openFrontDoor } from './front-door.js';
import { openLossyLink } from './lossy-link.js';
import { startModel } from './model.js';
import { Person } from './people.js';
import { allowedUpTo, productTime, stoppedAt, type Pace } from './product-time.js';
import { reportOf } from './report.js';
import { startStandIns, type StandIns } from './stand-ins.js';

/** On a Tuesday in New York: sign-up, and the middle of the first wave of check-ins. */
const SIGN_UP = Date.parse('2027-01-12T11:00:00Z');
const OPENING = Date.parse('2027-01-12T13:33:00Z');
/** A minute passes each second. */
const SPEED = 60;
/** The longest wait for a reminder, and a little more. */
const LAST_REMINDER_MS = 6 * 60_000;
/**
 * A restart or a sweep takes real seconds, each of which is a minute here, and a check-in is stale
 * after 90. So the clock runs only this far ahead of a check-in or a tick that is waiting.
 */
const LONGEST_LEAD_MS = 60 * 60_000;
const PACE_EVERY_MS = 500;
/** On a busy machine, more would time out waiting for a connection. */
const SIGN_UPS_AT_ONCE = 48;
/** All of them, and those that a turn writes to while its text and an apology can still be stored. */
const FULL_TABLES = ['', '^(tasks|drafts)$'];

const SETTINGS = {
  HOST: '127.0.0.1',
  PORT: '0',
  LOG_LEVEL: 'error',
  MODEL_TIMEOUT_MS: '3000',
  MODEL_REWRITE_TIMEOUT_MS: '2000',
  OPERATOR_NAME: 'The fault suite',
  SUPPORT_CONTACT: 'help@example.com',
  TOKEN_KEYS: 'the-key-for-tokens-of-the-stand-ins',
};

export interface Size {
  people: number;
  texts: number;
  kills: number;
  restarts: number;
  timeoutMs: number;
  listOutageMs?: number;
  diskFullMs?: number;
  /** The share of requests that need the model. Without it, none is set up. */
  modelOdds?: number;
  sendFaultOdds: number;
  longestPauseMs: number;
  /** After this long it goes on, and leaves the checks to say what is missing. */
  patienceMs: number;
  hurriesSweeps?: boolean;
}

interface Cluster {
  start(): Promise<string>;
  restart(mode: 'fast' | 'immediate'): Promise<void>;
  stop(): Promise<void>;
}

/** One run of traffic and faults against a database server that it may restart. */
export class Run {
  /** How often each kind of fault has struck. */
  readonly faults: Record<string, number> = {};
  private pool!: pg.Pool;
  private standIns!: StandIns;
  private fleet!: Fleet;
  private disk?: Awaited<ReturnType<typeof fillableDisk>>;
  private people: Person[] = [];
  #backlog = 0;
  #clockWaitedMs = 0;
  #isCalm = true;
  #isPacing = true;
  #ending = new AbortController();
  #cleanups: (() => unknown)[] = [];
  #pace = stoppedAt(SIGN_UP);

  constructor(
    private readonly postgres: Cluster,
    private readonly size: Size,
    private readonly seed: string,
    private readonly progress: (step: string) => void,
  ) {
    setMaxListeners(0, this.#ending.signal);
  }

  async play() {
    try {
      await this.#setUp();
      const limit = OPENING + LONGEST_LEAD_MS;
      this.#setPace({ at: OPENING, since: Date.now(), speed: SPEED, limit });
      void this.#keepPace();
      this.#isCalm = false;
      const lives = this.people.map((person) => person.live());
      await Promise.all([this.#wreakHavoc(), this.#hurrySweeps()]);
      this.#isCalm = true;
      await Promise.all(lives);
      return await this.#settle();
    } finally {
      this.#isPacing = false;
      this.#ending.abort();
      for (const cleanup of this.#cleanups.reverse()) await cleanup();
    }
  }

  #count(name: string): true {
    this.faults[name] = (this.faults[name] ?? 0) + 1;
    return true;
  }

  #striker(source: string): Strike {
    const dice = diceFor(this.seed, source);
    return (name, odds) => !this.#isCalm && dice.chance(odds) && this.#count(name);
  }

  #kept<Part extends { stop(): unknown }>(part: Part): Part {
    this.#cleanups.push(() => part.stop());
    return part;
  }

  #setPace(pace: Pace): void {
    this.#pace = pace;
    this.fleet.setPace(pace);
  }

  /** Keeps the clock and the traffic within reach of the servers, however slow this machine is. */
  async #keepPace(): Promise<void> {
    while (this.#isPacing) {
      await sleep(PACE_EVERY_MS);
      const now = productTime(this.#pace).getTime();
      if (now === this.#pace.limit) this.#clockWaitedMs += PACE_EVERY_MS;
      const answer = await this.pool
        .query<{ backlog: number; oldest: Date | null }>(
          `SELECT count(*)::int AS backlog,
             least(min(due_at) FILTER (WHERE kind = 'checkin'), (SELECT min(wake_at) FROM profiles)) AS oldest
           FROM messages WHERE status IN ('received', 'queued', 'sending')`,
        )
        .catch(() => null);
      const [state] = answer?.rows ?? [];
      if (!state || !this.#isPacing) continue;
      this.#backlog = state.backlog;
      const oldest = Math.min(now, state.oldest?.getTime() ?? now);
      this.#setPace(allowedUpTo(this.#pace, oldest + LONGEST_LEAD_MS));
    }
  }

  async #setUp(): Promise<void> {
    const { seed, size } = this;
    const databaseUrl = await this.#kept(this.postgres).start();
    this.pool = new pg.Pool({ connectionString: databaseUrl }).on('error', () => {});
    this.#cleanups.push(() => this.pool.end());
    const link = this.#kept(await openLossyLink(databaseUrl, this.#striker('link')));
    const door = this.#kept(
      await openFrontDoor({
        webUrls: () => this.fleet.ready('web').map(({ url }) => url),
        dice: diceFor(seed, 'door'),
        strike: this.#striker('callbacks'),
      }),
    );
    this.standIns = this.#kept(
      await startStandIns({
        site: door.url,
        now: () => productTime(this.#pace),
        strike: this.#striker('stand-ins'),
        sendFaultOdds: size.sendFaultOdds,
      }),
    );
    const { twilio, settings, temptGmail } = this.standIns;
    twilio.inboundUrl = door.url + INBOUND_PATH;

    const model = size.modelOdds ? this.#kept(await startModel(this.#striker('model'))) : null;
    const own = {
      ...model?.settings,
      PUBLIC_URL: door.url,
      DATABASE_URL: link.url,
      TWILIO_TIMEOUT_MS: String(size.timeoutMs),
    };
    this.fleet = this.#kept(new Fleet({ ...SETTINGS, ...settings, ...own }, this.#pace));
    await this.fleet.start();
    if (size.diskFullMs) this.disk = await fillableDisk((...query) => this.pool.query(...query));
    await watchSends(this.pool, size.timeoutMs);

    const world = {
      twilio,
      temptGmail,
      ended: this.#ending.signal,
      longestPauseMs: size.longestPauseMs,
      modelOdds: size.modelOdds ?? 0,
      isSwamped: () => this.#backlog > size.people,
    };
    this.people = Array.from({ length: size.people }, (_, index) => {
      const strike = this.#striker(`webhooks ${index}`);
      return new Person(index, diceFor(seed, index), { ...world, strike });
    });
    const [web] = this.fleet.ready('web');
    if (!web) throw new Error('No web process is running.');
    for (let first = 0; first < size.people; first += SIGN_UPS_AT_ONCE) {
      const group = this.people.slice(first, first + SIGN_UPS_AT_ONCE);
      await Promise.all(group.map((person) => web.run('signUp', { ...person })));
    }
  }

  /** Spreads the kills, restarts, full disks and outages of Twilio's list evenly over the texts. */
  async #wreakHavoc(): Promise<void> {
    const { kills, restarts, texts, listOutageMs } = this.size;
    const { twilio, requests } = this.standIns;
    const dice = diceFor(this.seed, 'havoc');
    const restartEvery = Math.floor(kills / restarts);
    for (let kill = 1; kill <= kills; kill++) {
      const isDue = () => requests.length >= (texts * kill) / (kills + 1);
      await this.#until(() => isDue() && this.fleet.ready().length >= 3);
      // Workers more often, since they have more to lose.
      const role = kill % 3 === 2 ? 'web' : 'worker';
      await this.#until(() => this.fleet.ready(role).length > 0);
      await this.fleet.kill(dice.oneOf(this.fleet.ready(role)));
      this.#count(`${role} killed`);
      this.progress(`kill ${kill} of ${kills}, after ${requests.length} requests to send`);

      if (kill % restartEvery === 0) await this.#fillDisk(inTurn(FULL_TABLES, kill / restartEvery));
      if (kill % restartEvery !== Math.floor(restartEvery / 2)) continue;
      const mode = Math.floor(kill / restartEvery) % 2 === 0 ? 'immediate' : 'fast';
      await sleep(dice.between(100, 600));
      await this.postgres.restart(mode);
      this.#count(`database restarted (${mode})`);
      if (mode === 'immediate' || !listOutageMs) continue;
      twilio.faults.messageList = !this.#count('list down');
      void sleep(listOutageMs).then(() => (twilio.faults.messageList = true));
    }
    await this.#until(() => requests.length >= texts && twilio.textsTo().length >= texts);
    this.#ending.abort();
  }

  async #fillDisk(tables: string): Promise<void> {
    if (!this.disk) return;
    await this.disk.fill(tables);
    this.#count(tables ? 'disk full (some tables)' : 'disk full');
    await sleep(this.size.diskFullMs);
    await this.disk.free();
  }

  async #hurrySweeps(isOver = () => this.#ending.signal.aborted): Promise<void> {
    while (this.size.hurriesSweeps && !isOver()) {
      const sweeps = this.fleet.ready('worker').map(({ run }) => run('sweep'));
      await Promise.allSettled([...sweeps, sleep(700)]);
    }
  }

  async #until(isTrue: () => boolean | Promise<boolean>): Promise<void> {
    const giveUpAt = Date.now() + this.size.patienceMs;
    while (!(await isTrue()) && Date.now() < giveUpAt) await sleep(100);
  }

  /** Waits until the product has nothing left to do, with the clock stopped once all is due. */
  async #settle() {
    this.progress('waiting for the last texts');
    const calmAt = Date.now();
    let isSettled = false;
    const sweeping = this.#hurrySweeps(() => isSettled);
    const textsIn = this.people.flatMap(({ said }) => said).length;
    const isIdle = async () => {
      const { rows } = await this.pool.query<{ idle: boolean }>(
        `SELECT (SELECT count(*) FROM inbound_receipts) >= $1
           AND NOT EXISTS (SELECT FROM messages WHERE status IN ('received', 'queued', 'sending', 'unknown'))
           AND NOT EXISTS (SELECT FROM profiles WHERE wake_at <= $2) AS idle`,
        [textsIn, productTime(this.#pace)],
      );
      return rows[0]?.idle === true && this.fleet.ready().length === this.fleet.members.length;
    };
    await this.#until(isIdle);
    this.#isPacing = false;
    const endedAt = new Date(productTime(this.#pace).getTime() + LAST_REMINDER_MS);
    this.#setPace(stoppedAt(endedAt.getTime()));
    await this.#until(isIdle);
    isSettled = true;
    await sweeping;

    const evidence = await gatherEvidence(this.pool, this.people, this.standIns);
    const report = reportOf(evidence, {
      endedAt,
      secondsToSettle: Math.round((Date.now() - calmAt) / 1000),
      secondsClockWaited: Math.round(this.#clockWaitedMs / 1000),
      leastTexts: this.size.texts,
      faults: this.faults,
      errorsLogged: Object.fromEntries(this.fleet.errors),
      crashes: this.fleet.crashes,
    });
    return { report, evidence };
  }
}
