import { DateTime, type DurationLike } from 'luxon';
import type { TaskView } from '../../common/contracts/tasks.js';

const AREA_CODES = [212, 213, 312, 617, 646, 718, 202, 206, 303, 305, 404, 512];

export interface ReceivedText {
  to: string;
  body: string;
  at: string;
  kind: string;
}

/** Drives a sandbox over HTTP, as an outside program would. */
export class SandboxClient {
  private usersMade = 0;

  constructor(readonly url: string) {}

  async request(method: string, path: string, body?: unknown, headers = {}) {
    const response = await fetch(this.url + path, {
      method,
      headers: { 'Content-Type': 'application/json', Origin: this.url, ...headers },
      body: body === undefined ? undefined : JSON.stringify(body),
      redirect: 'manual',
    });
    const text = await response.text();
    const isJson = response.headers.get('Content-Type')?.includes('json');
    return {
      status: response.status,
      headers: response.headers,
      body: isJson ? JSON.parse(text) : text,
    };
  }

  async control(method: string, path: string, body?: unknown) {
    const answer = await this.request(method, `/sandbox/api/${path}`, body);
    if (answer.status !== 200) throw new Error(`${path}: ${JSON.stringify(answer.body)}`);
    return answer.body;
  }

  async now() {
    return new Date((await this.control('GET', 'state')).now);
  }

  async moveTo(to: Date | string, { jump = false } = {}) {
    await this.control('POST', 'clock', { to: new Date(to).toISOString(), jump });
  }

  async wait(duration: DurationLike, options?: { jump: boolean }) {
    const now = DateTime.fromJSDate(await this.now(), { zone: 'utc' });
    await this.moveTo(now.plus(duration).toJSDate(), options);
  }

  /** Numbers come from the 555-01xx range, which is set aside for fiction. */
  freshNumber() {
    const count = this.usersMade++;
    const area = AREA_CODES[Math.floor(count / 100)];
    return `+1${area}55501${String(count % 100).padStart(2, '0')}`;
  }

  async newUser(fields: Record<string, unknown> = {}) {
    const details = {
      name: 'Sam',
      phone: this.freshNumber(),
      timezone: 'America/Los_Angeles',
      ...fields,
    };
    const { id, cookie } = await this.control('POST', 'users', details);
    return new TestUser(this, id, cookie, details.phone, details.timezone);
  }

  async textsTo(phone: string): Promise<ReceivedText[]> {
    return (await this.control('GET', `texts?to=${encodeURIComponent(phone)}`)).items;
  }
}

export class TestUser {
  private textsRead = 0;

  constructor(
    private readonly sandbox: SandboxClient,
    readonly id: string,
    readonly cookie: string,
    readonly phone: string,
    readonly timezone: string,
  ) {}

  /** Texts the assistant, and returns its replies as one string. */
  async says(body: string, extra = {}): Promise<string> {
    const { replies } = await this.sandbox.control('POST', 'texts', {
      from: this.phone,
      body,
      ...extra,
    });
    return replies.join('\n');
  }

  async texts(kind?: string) {
    return (await this.sandbox.textsTo(this.phone)).filter((text) => !kind || text.kind === kind);
  }

  /** What has arrived since this was last called. */
  async newTexts() {
    const texts = await this.texts();
    const unread = texts.slice(this.textsRead);
    this.textsRead = texts.length;
    return unread;
  }

  api(method: string, path: string, body?: unknown) {
    return this.sandbox.request(method, path, body, { Cookie: this.cookie });
  }

  /** Oldest first. */
  async tasks(): Promise<TaskView[]> {
    return (await this.api('GET', '/api/tasks')).body.items.reverse();
  }

  /** Moves the clock to the next time it is `HH:MM` for this user, or to a local `YYYY-MM-DDTHH:MM`. */
  async waitsUntil(local: string, options?: { jump: boolean }) {
    const now = DateTime.fromJSDate(await this.sandbox.now(), { zone: this.timezone });
    const iso = local.includes('T') ? local : `${now.toISODate()}T${local}`;
    const at = DateTime.fromISO(iso, { zone: this.timezone });
    const next = at <= now && iso !== local ? at.plus({ days: 1 }) : at;
    await this.sandbox.moveTo(next.toJSDate(), options);
  }

  /** An instant on this user's own clock, by default like `Mon 15:00`. */
  local(at: string | Date | null, format = 'ccc HH:mm') {
    return at && DateTime.fromJSDate(new Date(at), { zone: this.timezone }).toFormat(format);
  }
}
