import { appendFileSync, mkdirSync, readFileSync, truncateSync } from 'node:fs';
import { dirname, join } from 'node:path';

/**
 * What a stand-in holds, as a file of JSON lines. Each entry goes to `apply`: the stored ones on
 * opening, then each new one as it is appended. With no folder, nothing is stored.
 */
export class Journal<Entry> {
  private readonly path: string | null;

  constructor(
    folder: string | null,
    name: string,
    private readonly apply: (entry: Entry) => void,
  ) {
    this.path = folder === null ? null : join(folder, `${name}.jsonl`);
    if (this.path === null) return;
    mkdirSync(dirname(this.path), { recursive: true });
    // A process killed in mid-write leaves half a line, which would spoil the next one too.
    const stored = readFileSync(this.path, { flag: 'a+' });
    const whole = stored.subarray(0, stored.lastIndexOf('\n') + 1);
    if (whole.length < stored.length) truncateSync(this.path, whole.length);
    this.replay(whole.toString(), this.path);
  }

  /** Synchronous, so whatever a stand-in has acknowledged outlives a `kill -9`. */
  append(entry: Entry): void {
    if (this.path !== null) appendFileSync(this.path, `${JSON.stringify(entry)}\n`);
    this.apply(entry);
  }

  private replay(text: string, path: string): void {
    for (const [index, line] of text.split('\n').entries()) {
      if (line === '') continue;
      try {
        this.apply(JSON.parse(line) as Entry);
      } catch (cause) {
        throw new Error(`Line ${index + 1} of ${path} is damaged. Remove that line or the file.`, {
          cause,
        });
      }
    }
  }
}
