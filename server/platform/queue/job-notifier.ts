import type { PoolClient } from 'pg';
import { PeriodicJob } from '../periodic-job.js';
import type { Database } from '../database/database.js';

const CHANNEL = 'job_enqueued';

/** How a web process wakes the workers. A notification that is missed costs a second, until their next poll. */
export class JobNotifier {
  private readonly connecting = new PeriodicJob('Listening for jobs', () => this.connect());
  private client: PoolClient | null = null;

  constructor(
    private readonly database: Database,
    private readonly onJob: (jobName: string) => void,
  ) {}

  /** Inside a transaction, it goes out on the commit. */
  async notify(jobName: string): Promise<void> {
    await this.database.query('SELECT pg_notify($1, $2)', [CHANNEL, jobName]);
  }

  /** Does nothing while its connection holds. */
  listen(): Promise<void> {
    return this.connecting.run();
  }

  async stop(): Promise<void> {
    await this.connecting.stop();
    this.disconnect(this.client);
  }

  private async connect(): Promise<void> {
    if (this.client) return;
    const client = (this.client = await this.database.connect());
    client.on('error', () => this.disconnect(client));
    client.on('notification', ({ payload = '' }) => this.onJob(payload));
    await client.query(`LISTEN ${CHANNEL}`);
  }

  private disconnect(client: PoolClient | null): void {
    if (!client || client !== this.client) return;
    this.client = null;
    client.release(true);
  }
}
