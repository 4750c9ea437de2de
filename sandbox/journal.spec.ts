import { appendFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Journal } from './journal.js';

describe('Journal', () => {
  let folder: string;
  beforeEach(() => (folder = mkdtempSync(join(tmpdir(), 'journal-'))));
  afterEach(() => rmSync(folder, { recursive: true }));

  /** Opens the journal, appends, and returns all that was applied. */
  function run(where: string | null, ...entries: string[]) {
    const applied: string[] = [];
    const journal = new Journal<string>(where, 'test', (entry) => applied.push(entry));
    entries.forEach((entry) => journal.append(entry));
    return applied;
  }

  it('replays what earlier runs appended, in order', () => {
    run(join(folder, 'new'), 'Zoë 🎉', 'two\nlines');
    expect(run(join(folder, 'new'), 'third')).toEqual(['Zoë 🎉', 'two\nlines', 'third']);
  });

  it('drops a torn last line and keeps what follows it', () => {
    run(folder, 'é');
    appendFileSync(join(folder, 'test.jsonl'), '"half a li');
    run(folder, 'after');
    expect(run(folder)).toEqual(['é', 'after']);
  });

  it('names a damaged line', () => {
    run(folder, 'first');
    appendFileSync(join(folder, 'test.jsonl'), 'not json\n');
    expect(() => run(folder)).toThrow(/Line 2 of .*test\.jsonl is damaged/);
  });

  it('keeps nothing without a folder', () => {
    expect(run(null, 'first')).toEqual(['first']);
    expect(run(null)).toEqual([]);
  });
});
