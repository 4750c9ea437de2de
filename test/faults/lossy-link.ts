import { once } from 'node:events';
import { connect, createServer, type AddressInfo } from 'node:net';
import type { Strike } from './dice.js';

const COMMIT = Buffer.from('COMMIT\0');

/** Stands between the servers and PostgreSQL, and now and then loses the answer to a commit. */
export async function openLossyLink(databaseUrl: string, strike: Strike) {
  const url = new URL(databaseUrl);
  const { hostname: host, port } = url;
  const server = createServer({ noDelay: true }, (client) => {
    const database = connect({ host, port: Number(port), noDelay: true });
    const cut = () => [client, database].forEach((socket) => socket.destroy());
    for (const socket of [client, database]) socket.on('error', cut);
    client.on('close', cut).pipe(database);
    database.on('close', () => client.end());
    database.on('data', (answer) => {
      if (answer.includes(COMMIT) && strike('commit answer lost', 0.004)) cut();
      else client.write(answer);
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  url.port = String((server.address() as AddressInfo).port);
  return { url: url.href, stop: () => void server.close() };
}
