import type { z } from 'zod';
import type { Endpoint } from '../../../common/contracts/endpoint.js';
import { memoryApi } from '../../../common/contracts/memory.js';
import { notesApi } from '../../../common/contracts/notes.js';
import { profileApi } from '../../../common/contracts/profile.js';
import { tasksApi } from '../../../common/contracts/tasks.js';
import { ZONE, type Stored } from './scenario.js';

async function fetchJson(url: string, init: RequestInit): Promise<unknown> {
  const response = await fetch(url, init);
  if (!response.ok) throw new Error(`${url} answered ${response.status}: ${await response.text()}`);
  return response.json();
}

export function control(site: string, route: string, body: object): Promise<unknown> {
  return fetchJson(`${site}/sandbox/api/${route}`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(body),
  });
}

/** One user of a sandbox. */
export class Texter {
  readonly transcript: string[] = [];
  /** In milliseconds, from each text to the end of all the work that it caused. */
  readonly latencies: number[] = [];

  private constructor(
    private readonly site: string,
    private readonly phone: string,
    private readonly cookie: string,
  ) {}

  /** Numbers come from the 555-01xx range, which is set aside for fiction. */
  static async signUp(site: string, index: number): Promise<Texter> {
    const area = 212 + Math.floor(index / 100);
    const phone = `+1${area}55501${String(index % 100).padStart(2, '0')}`;
    const user = await control(site, 'users', { name: 'Sam', phone, timezone: ZONE });
    return new Texter(site, phone, (user as { cookie: string }).cookie);
  }

  async send(texts: readonly string[]): Promise<void> {
    for (const body of texts) {
      const started = performance.now();
      const answer = await control(this.site, 'texts', { from: this.phone, body });
      this.latencies.push(performance.now() - started);
      const { replies } = answer as { replies: string[] };
      this.transcript.push(`> ${body}`, ...replies.map((reply) => `< ${reply}`));
    }
  }

  async stored(): Promise<Stored> {
    return {
      tasks: (await this.get(tasksApi.list)).items,
      profile: await this.get(profileApi.get),
      facts: (await this.get(memoryApi.get)).facts.map(({ text }) => text),
      notes: (await this.get(notesApi.list)).items.map(({ body }) => body),
    };
  }

  private async get<Output extends z.ZodType>({
    path,
    output,
  }: Pick<Endpoint, 'path'> & { output: Output }): Promise<z.output<Output>> {
    return output.parse(await fetchJson(this.site + path, { headers: { Cookie: this.cookie } }));
  }
}
