import { readFileSync } from 'node:fs';
import { settingsSchema } from './settings.js';

it('lists every setting on the settings page', () => {
  const page = readFileSync(new URL('../docs/settings.md', import.meta.url), 'utf8');
  expect(Object.keys(settingsSchema.shape).filter((name) => !page.includes(`\`${name}\``))).toEqual(
    [],
  );
});
