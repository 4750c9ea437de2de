import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export const hasRadicale = (process.env.PATH ?? '')
  .split(delimiter)
  .some((folder) => existsSync(join(folder, 'radicale')));
