import { randomBytes } from 'node:crypto';

/** Starts the run's one PostgreSQL server, and tells the workers where it is. */
export default async function globalSetup() {
  // Jest loads this file with `require`, whose own imports cannot be TypeScript.
  const { findPostgres } = await import('./postgres-server.js');
  const { dropDatabase } = await import('./postgres.js');
  const postgres = findPostgres();
  if (!postgres) return;

  const template = `followthrough_template_${randomBytes(6).toString('hex')}`;
  process.env.TEST_POSTGRES_URL = await postgres.start();
  process.env.TEST_TEMPLATE_DATABASE = template;
  globalThis.stopTestPostgres = () => dropDatabase(template).finally(() => postgres.stop());
}
