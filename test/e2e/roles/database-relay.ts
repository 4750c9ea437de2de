import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

/** Stands between the product and the test database, so that a test can take the database away. */
export async function relayTo(databaseUrl: string) {
  const target = new URL(databaseUrl);
  const sockets = new Set<Socket>();
  let isUp = true;
  const server = createServer({ noDelay: true }, (client) => {
    if (!isUp) return void client.destroy();
    const database = connect({
      port: Number(target.port || 5432),
      host: target.hostname,
      noDelay: true,
    });
    for (const [from, to] of [
      [client, database],
      [database, client],
    ]) {
      sockets.add(from);
      from.on('error', () => to.destroy()).on('close', () => sockets.delete(from));
      from.pipe(to);
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = new URL(databaseUrl);
  url.host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    url: url.href,
    setUp: (value: boolean) => (isUp = value),
    close() {
      for (const socket of sockets) socket.destroy();
      server.close();
    },
  };
}
