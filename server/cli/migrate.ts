import { connect, dataSourceOptions, migrate } from '../platform/database/data-source.js';
import { coreSettingsSchema, parseSettings, type Environment } from '../platform/settings.js';

const databaseSchema = coreSettingsSchema.pick({ DATABASE_URL: true, DATABASE_POOL_SIZE: true });

export async function runMigrations(environment: Environment): Promise<number> {
  const source = await connect(dataSourceOptions(parseSettings(databaseSchema, environment)));
  try {
    for (const name of await migrate(source)) console.log(`Applied ${name}`);
    console.log('The database is up to date.');
    return 0;
  } finally {
    await source.destroy();
  }
}
