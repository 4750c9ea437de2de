import type { TestUser } from '../support/sandbox-client.js';

const PATHS = [
  '/api/profile',
  '/api/subscription',
  '/api/tasks',
  '/api/progress',
  '/api/automations',
  '/api/notes',
  '/api/memory',
  '/api/conversations',
  '/api/drafts',
  '/api/contacts',
  '/api/integrations',
  '/api/integrations/slack/recap',
];

/** All that a user has stored, as the API gives it. */
export async function readingsOf(user: TestUser) {
  const readings = {};
  for (const path of PATHS) {
    const { status, body } = await user.api('GET', path);
    if (status !== 200) throw new Error(`${path} answered ${status}.`);
    readings[path] = body;
  }
  // The rest are the catalogue of tools, which is no one's data.
  readings['/api/integrations'] = readings['/api/integrations'].items.filter(
    ({ account }) => account,
  );
  return readings;
}
