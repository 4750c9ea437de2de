import pg from 'pg';
import { KeepAliveClient } from '../database/keep-alive-client.js';
import { SECOND } from '../local-time.js';

const CONNECT_TIMEOUT = 5 * SECOND;

/**
 * What Socket.IO's PostgreSQL adapter takes for a pool. Given a real one, it would leak a
 * connection at each restart of the database, and its notifications could overtake each other.
 */
export class AdapterConnections {
  private readonly config: pg.ClientConfig;
  private readonly publisher: pg.Pool;
  private listener: pg.Client | null = null;
  private isClosed = false;

  constructor(
    connectionString: string,
    private readonly events: { onListening: () => void; onLost: () => void },
  ) {
    this.config = { connectionString, connectionTimeoutMillis: CONNECT_TIMEOUT };
    this.publisher = new pg.Pool({ ...this.config, max: 1, Client: KeepAliveClient });
    this.publisher.on('error', () => undefined);
  }

  asPool(): pg.Pool {
    const pool = {
      query: (sql: string, values?: unknown[]) => this.publisher.query(sql, values),
      // The adapter tries again after any failure, even once it has been closed.
      connect: () => (this.isClosed ? new Promise(() => undefined) : this.connectListener()),
    };
    return pool as pg.Pool;
  }

  async close(): Promise<void> {
    this.isClosed = true;
    this.hangUp();
    // Behind whatever is waiting to be published, which ending the pool would drop.
    await this.publisher.query('SELECT 1').catch(() => undefined);
    await this.publisher.end();
  }

  private async connectListener(): Promise<object> {
    this.hangUp();
    const client = (this.listener = new KeepAliveClient(this.config));
    await client.connect();
    // The adapter's first statement is its LISTEN.
    client.once('drain', this.events.onListening);
    client.once('end', this.events.onLost);
    return Object.assign(client, { release: () => this.hangUp() });
  }

  private hangUp(): void {
    void this.listener?.removeAllListeners('end').end();
    this.listener = null;
  }
}
