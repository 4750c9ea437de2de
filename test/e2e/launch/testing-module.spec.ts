import { Test } from '@nestjs/testing';
import { createTestDatabase } from '../../support/postgres.js';
import { AppModule } from '../../../server/app.module.js';
import { Clock } from '../../../server/platform/clock.js';
import { Database } from '../../../server/platform/database/database.js';
import { parseSettings, SETTINGS } from '../../../server/platform/settings.js';
import { settingsSchema } from '../../../server/settings.js';
import { ProfilesService } from '../../../server/profiles/profiles.service.js';

const NOW = new Date('2027-01-11T15:00:00Z');
const SAM = { googleId: 'sam', name: 'Sam', email: null, avatarUrl: null };
const settings = parseSettings(settingsSchema, {
  PUBLIC_URL: 'http://127.0.0.1',
  DATABASE_URL: 'postgres://127.0.0.1/overridden',
  LOG_LEVEL: 'silent',
  OPERATOR_NAME: 'Example Inc.',
  SUPPORT_CONTACT: 'help@example.com',
  GOOGLE_CLIENT_ID: 'id',
  GOOGLE_CLIENT_SECRET: 'secret',
  TWILIO_ACCOUNT_SID: `AC${'0'.repeat(32)}`,
  TWILIO_AUTH_TOKEN: 'token',
  TWILIO_MESSAGING_SERVICE_SID: `MG${'0'.repeat(32)}`,
  TWILIO_VERIFY_SERVICE_SID: `VA${'0'.repeat(32)}`,
  TWILIO_PHONE_NUMBER: '+14155550100',
});

let database, app, profiles;

beforeAll(async () => {
  database = await createTestDatabase();
  app = await Test.createTestingModule({ imports: [AppModule.forRoot(settings)] })
    .overrideProvider(SETTINGS)
    .useValue({ ...settings, DATABASE_URL: database.url, DATABASE_POOL_SIZE: database.poolSize })
    .overrideProvider(Clock)
    .useValue({ now: () => NOW })
    .compile();
  profiles = app.get(ProfilesService);
});
afterAll(async () => {
  await app.close();
  await database.drop();
});

it('migrates the database that it is given, and uses the clock that it is given', async () => {
  expect(await profiles.findOrCreate(SAM)).toMatchObject({ name: 'Sam', createdAt: NOW });
});

it("rolls back an injected repository's write with the caller's transaction", async () => {
  let payCode;
  const failing = app.get(Database).transaction(async () => {
    ({ payCode } = await profiles.findOrCreate({ ...SAM, googleId: 'undone' }));
    expect(await profiles.findByPayCode(payCode)).not.toBeNull();
    throw new Error('Changed my mind');
  });
  await expect(failing).rejects.toThrow('Changed my mind');
  expect(await profiles.findByPayCode(payCode)).toBeNull();
});

it('fails only the user whose work fails in a shared transaction', async () => {
  const kept = await profiles.findOrCreate({ ...SAM, googleId: 'kept' });
  const lost = await profiles.findOrCreate({ ...SAM, googleId: 'lost' });
  const rename = ({ id }, name) =>
    profiles.withLockInBatch('answer', id, (profile) => profiles.store(profile, { name }));
  const results = await Promise.allSettled([rename(kept, 'Kim'), rename(lost, null)]);
  expect(results.map(({ status }) => status)).toEqual(['fulfilled', 'rejected']);
  expect((await profiles.get(kept.id)).name).toBe('Kim');
  expect((await profiles.get(lost.id)).name).toBe('Sam');
});
