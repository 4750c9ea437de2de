import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { z } from 'zod';
import { readRows } from './rows.js';

const folder = mkdtempSync(join(tmpdir(), 'rows-'));
const schema = z.object({ text: z.string() });

function rowsOf(content: string) {
  writeFileSync(join(folder, 'texts.jsonl'), content);
  return readRows(folder, 'texts.jsonl', schema);
}

afterAll(() => rmSync(folder, { recursive: true }));

describe('readRows', () => {
  it('skips blank lines and accepts Windows line ends', () => {
    expect(rowsOf('{"text":"a"}\r\n\r\n{"text":"b"}\r\n')).toEqual([{ text: 'a' }, { text: 'b' }]);
  });

  it.each([
    ['{"text":"a"}\n{oops', 'Line 2 of texts.jsonl is not JSON'],
    ['{"text":7}', 'Line 1 of texts.jsonl has a missing or bad text'],
    ['\n', 'texts.jsonl has no rows'],
  ])('refuses %j', (content, message) => {
    expect(() => rowsOf(content)).toThrow(message);
  });

  it('names a missing file', () => {
    expect(() => readRows(folder, 'absent.jsonl', schema)).toThrow('There is no absent.jsonl');
  });
});
