import { randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { StartupError } from '../startup-error.js';

const entrySchema = z.object({
  userHash: z.string(),
  /** A `change` is anything else that they did and that Twilio's list may not show. */
  kind: z.enum(['erasure', 'consent', 'change']),
  at: z.coerce.date(),
  details: z.record(z.string(), z.unknown()),
});
export type Entry = z.infer<typeof entrySchema>;

const ENTRY_NAME = /^[0-9a-f]{64}\.[a-z]+\.json$/;

const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? 'damaged';

/**
 * A small file for each user and kind of entry, replaced whole, so that processes can share the
 * folder with no lock. It is synchronous, so that an entry is on disk before anyone is answered.
 */
export class JournalFolder {
  constructor(readonly path: string) {}

  /** Throws rather than pass over what may be an erasure. */
  readAll(): Entry[] {
    let file = this.path;
    try {
      return this.names().flatMap((name) => read((file = join(this.path, name))) ?? []);
    } catch (error) {
      throw new StartupError(
        `The journal cannot be read at ${file} (${codeOf(error)}). Mend it, or remove it if the database is up to date: it is then written again.`,
      );
    }
  }

  /** Leaves a newer entry as it is. */
  write(entry: Entry): void {
    const file = join(this.path, `${entry.userHash}.${entry.kind}.json`);
    if (holds(file, entry)) return;
    // Waiting for the disk is worth it only for what must never come back.
    this.withDraft(JSON.stringify(entry), entry.kind !== 'change', (draft) =>
      renameSync(draft, file),
    );
  }

  /** Throws unless an entry could be written. */
  check(): void {
    this.withDraft('{}', true, () => undefined);
  }

  private withDraft(text: string, flush: boolean, use: (draft: string) => void): void {
    mkdirSync(this.path, { recursive: true });
    const draft = join(this.path, `${randomUUID()}.tmp`);
    try {
      writeFileSync(draft, text, { flush });
      use(draft);
    } finally {
      rmSync(draft, { force: true });
    }
  }

  private names(): string[] {
    try {
      return readdirSync(this.path).filter((name) => ENTRY_NAME.test(name));
    } catch (error) {
      if (['ENOENT', 'ENOTDIR'].includes(codeOf(error))) return [];
      throw error;
    }
  }
}

function read(file: string): Entry | null {
  const text = readFileSync(file, 'utf8');
  // A power cut can leave one that was not flushed empty. The database gives it back.
  if (!text && file.endsWith('.change.json')) return null;
  return entrySchema.parse(JSON.parse(text));
}

function holds(file: string, { at }: Entry): boolean {
  try {
    return (read(file)?.at ?? 0) >= at;
  } catch {
    return false;
  }
}
