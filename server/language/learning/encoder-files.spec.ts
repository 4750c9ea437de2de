import { once } from 'node:events';
import { mkdtemp, readdir, rm } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { downloadEncoder, hasEncoder } from './encoder-files.js';

it.each([
  ['a file that is not the expected one', 200, 'is not the file that was expected'],
  ['a refusal', 403, 'HTTP 403'],
])('keeps nothing after %s, and names the cause', async (_name, status, cause) => {
  const hub = createServer((_request, response) => response.writeHead(status).end('{}'));
  await once(hub.listen(0, '127.0.0.1'), 'listening');
  const folder = await mkdtemp(join(tmpdir(), 'followthrough-encoder-'));
  const [environment, report] = [process.env, console.error];
  const reported = [];
  process.env = {
    ...environment,
    ENCODER_DIR: folder,
    HF_ENDPOINT: `http://127.0.0.1:${hub.address().port}`,
  };
  console.error = (line) => reported.push(line);
  try {
    await downloadEncoder();
    expect(hasEncoder()).toBe(false);
    expect(await readdir(folder)).toEqual([]);
    expect(reported).toEqual([expect.stringContaining(cause)]);
  } finally {
    [process.env, console.error] = [environment, report];
    hub.close();
    await rm(folder, { recursive: true });
  }
});
