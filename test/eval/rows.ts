import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { z } from 'zod';

function parseJson(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

/** The rows of a JSON Lines file. A bad one throws an error that names its line. */
export function readRows<T>(folder: string, name: string, schema: z.ZodType<T>): T[] {
  const file = join(folder, name);
  if (!existsSync(file)) throw new Error(`There is no ${name} in ${folder}`);
  const rows = readFileSync(file, 'utf8')
    .split('\n')
    .flatMap((line, index) => {
      if (line.trim() === '') return [];
      const json = parseJson(line);
      const { data, error } = schema.safeParse(json);
      if (!error) return [data];
      const field = error.issues[0]?.path.join('.') || 'row';
      const fault = json === undefined ? 'is not JSON' : `has a missing or bad ${field}`;
      throw new Error(`Line ${index + 1} of ${name} ${fault}`);
    });
  if (rows.length === 0) throw new Error(`${name} has no rows`);
  return rows;
}
