import { coreSettingsSchema, ownOrigins, parseSettings } from './settings.js';

const REQUIRED = {
  PUBLIC_URL: 'https://app.example.com',
  DATABASE_URL: 'postgres://db.example.com/app',
  OPERATOR_NAME: 'Example Inc.',
  SUPPORT_CONTACT: 'help@example.com',
  GOOGLE_CLIENT_ID: 'id',
  GOOGLE_CLIENT_SECRET: 'secret',
  TWILIO_ACCOUNT_SID: `AC${'0'.repeat(32)}`,
  TWILIO_AUTH_TOKEN: 'token',
  TWILIO_MESSAGING_SERVICE_SID: `MG${'0'.repeat(32)}`,
  TWILIO_VERIFY_SERVICE_SID: `VA${'0'.repeat(32)}`,
  TWILIO_PHONE_NUMBER: '+14155550100',
};

const parse = (fields = {}) => parseSettings(coreSettingsSchema, { ...REQUIRED, ...fields });

it('lists every missing setting at once', () => {
  const lines = Object.keys(REQUIRED).map((name) => `  ${name} is missing`);
  expect(() => parseSettings(coreSettingsSchema, { GOOGLE_CLIENT_ID: ' ' })).toThrow(
    new Error(['Check these settings:', ...lines].join('\n')),
  );
});

it.each([
  ['PORT', '', 3000],
  ['PORT', ' 8080 ', 8080],
  ['PUBLIC_URL', 'https://App.Example.com/', 'https://app.example.com'],
  ['ADMIN_EMAILS', 'A@example.com, b@example.com,', ['a@example.com', 'b@example.com']],
  ['SMS_COUNTRIES', '', ['US', 'CA']],
  ['SMS_COUNTRIES', 'us gb', ['US', 'GB']],
  ['SMS_SEGMENTS_PER_SECOND', '0.5', 0.5],
])('reads %s=%j as %j', (name, given, value) => {
  expect(parse({ [name]: given })[name]).toEqual(value);
});

it.each([
  ['PORT', 'eighty'],
  ['PORT', '70000'],
  ['PUBLIC_URL', 'app.example.com'],
  ['DATABASE_URL', 'mysql://root:hunter2@db'],
  ['TWILIO_ACCOUNT_SID', 'SK123'],
  ['TWILIO_PHONE_NUMBER', '415-555-0199'],
  ['SMS_COUNTRIES', 'Canada'],
  ['SMS_SEGMENTS_PER_SECOND', '-4'],
])('refuses %s=%j by name, without repeating the value', (name, given) => {
  expect(() => parse({ [name]: given })).toThrow(`  ${name}: `);
  expect(() => parse({ [name]: given })).not.toThrow(given);
});

it('puts the public origin before its aliases', () => {
  expect(ownOrigins(parse({ PUBLIC_URL_ALIASES: 'https://www.example.com/' }))).toEqual([
    'https://app.example.com',
    'https://www.example.com',
  ]);
});
