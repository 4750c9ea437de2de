import pg from 'pg';
import { SECOND } from '../local-time.js';

/**
 * A connection whose loss cannot end the process. pg reports a loss to the query in flight, and
 * again as an `error` event, which Node treats as fatal if nobody listens. Keep-alive finds the
 * loss of a server that went without a word.
 */
export class KeepAliveClient extends pg.Client {
  constructor(config?: pg.ClientConfig) {
    // A pool hides the password from a spread.
    const { password } = config ?? {};
    super({ ...config, password, keepAlive: true, keepAliveInitialDelayMillis: 10 * SECOND });
    this.on('error', () => undefined);
  }
}
