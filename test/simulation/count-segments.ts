// Counts what a running sandbox of any version sends the four users. See docs/testing.md.
import { writeFile } from 'node:fs/promises';
import { SandboxClient } from '../support/sandbox-client.js';
import { transcriptOf } from './life.js';
import { playTwoWeeks, segmentsIn } from './two-weeks.js';

const [url] = process.argv.slice(2);
if (!url) throw new Error("Give the sandbox's address, such as http://127.0.0.1:3000");

const lives = await playTwoWeeks(new SandboxClient(url));
const all = lives.flatMap(({ received }) => received);
const counts = { total: segmentsIn(all) };
for (const text of all) counts[text.kind] = (counts[text.kind] ?? 0) + segmentsIn([text]);
process.stdout.write(`${JSON.stringify(counts)}\n`);
if (process.env.TRANSCRIPT)
  await writeFile(process.env.TRANSCRIPT, lives.map(transcriptOf).join('\n'));
