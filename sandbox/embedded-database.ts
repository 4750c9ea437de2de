import { existsSync } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { PGlite, protocol } from '@electric-sql/pglite';
import { PGLiteSocketServer } from '@electric-sql/pglite-socket';

/** PGlite is one session, so use a pool of one. The spare sockets let that pool reconnect. */
const MAX_SOCKETS = 8;
/** Parse, Bind, Describe and Execute. A client expects no answer until its Sync or Flush. */
const OPENING_MESSAGES = ['P', 'B', 'D', 'E'];

interface EmbeddedDatabase {
  url: string;
  stop(): Promise<void>;
}

/** Made under another name and then renamed, so that an interrupted first start leaves no wreck. */
async function createCluster(path: string): Promise<void> {
  const draft = `${path}.draft`;
  await rm(draft, { recursive: true, force: true });
  await mkdir(draft, { recursive: true });
  const database = await PGlite.create(draft);
  await database.close();
  await rename(draft, path);
}

/**
 * The socket server runs and answers each of a query's five messages on its own, and the socket
 * then costs as much as the query. This runs them together, and answers in one write.
 */
function answerWholeQueries(db: PGlite): void {
  const run = db.execProtocolRawStream.bind(db);
  const waiting: Uint8Array[] = [];
  db.execProtocolRawStream = async (message, options) => {
    const [type] = message;
    // A new connection, whose first message has no type, inherits nothing from the last one.
    if (!type) {
      waiting.length = 0;
      await run(protocol.serialize.query('DEALLOCATE ALL'), { onRawData: () => undefined });
    }
    waiting.push(message);
    if (type && OPENING_MESSAGES.includes(String.fromCharCode(type))) return;

    const answer: Buffer[] = [];
    const onRawData = (data: Uint8Array): void => void answer.push(Buffer.from(data));
    await run(Buffer.concat(waiting.splice(0)), { ...options, onRawData });
    if (answer.length > 0) options.onRawData(Buffer.concat(answer));
  };
}

/**
 * PostgreSQL inside this process, reached by the ordinary `pg` driver on a free loopback port.
 * Its files are kept in `postgres/` under the folder, which the caller must have locked.
 */
export async function startEmbeddedDatabase(folder: string): Promise<EmbeddedDatabase> {
  const path = join(folder, 'postgres');
  if (!existsSync(path)) await createCluster(path);

  const db = await PGlite.create(path);
  answerWholeQueries(db);
  const server = new PGLiteSocketServer({
    db,
    host: '127.0.0.1',
    port: 0,
    maxConnections: MAX_SOCKETS,
  });
  await server.start();

  return {
    url: `postgresql://postgres@${server.getServerConn()}/postgres`,
    async stop(): Promise<void> {
      await server.stop();
      await db.close();
    },
  };
}
