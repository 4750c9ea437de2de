import 'reflect-metadata';
import type { Exchange } from '../../sandbox/twilio/faults.js';
import { TwilioStandIn } from '../../sandbox/twilio/twilio-stand-in.js';
import { TwilioClient } from '../../server/sms/twilio.client.js';
import { twilioContract } from './twilio-contract.js';

const folder = process.env.CONTRACTS_DIR;
if (!folder) throw new Error("Set CONTRACTS_DIR to the folder that holds Twilio's OpenAPI files.");
const violationsOf = twilioContract(folder);

const PHONE = '+14155550101';
const exchanges: Exchange[] = [];
let standIn: TwilioStandIn;

const nameOf = ({ method, path, status }: Exchange) =>
  `${method} ${path.split('/').at(-1)} ${status}`;

beforeAll(async () => {
  standIn = await TwilioStandIn.start({ folder: null, now: () => new Date() });
  const { account, faults } = standIn;
  faults.statusCallbacks = false;
  faults.onExchange = (exchange) => exchanges.push(exchange);
  const client = new TwilioClient({
    TWILIO_ACCOUNT_SID: account.accountSid,
    TWILIO_AUTH_TOKEN: account.authToken,
    TWILIO_MESSAGING_SERVICE_SID: account.messagingServiceSid,
    TWILIO_VERIFY_SERVICE_SID: account.verifyServiceSid,
    TWILIO_PHONE_NUMBER: account.phoneNumber,
    TWILIO_BASE_URL: standIn.url,
    TWILIO_TIMEOUT_MS: 10_000,
  });

  await client.send(PHONE, 'Time to call Zoë', `${standIn.url}/status?id=1#rc=3&rp=all`);
  await client.send(PHONE, '');
  await client.textsTo(PHONE, new Date(0));

  // One more than a page holds, so that the link to the next page is followed too.
  for (let count = 0; count < 1001; count += 1) faults.recordInbound({ from: PHONE, body: 'done' });
  await client.textsReceivedSince(new Date(0));

  await client.sendCode(PHONE);
  const code = standIn.textsTo(PHONE).at(-1)?.body.slice(-6) ?? '';
  for (const guess of ['0000', code, code]) await client.checkCode(PHONE, guess);
});

afterAll(() => standIn.stop());

describe("our Twilio client and the stand-in, against Twilio's OpenAPI files", () => {
  it('exercises every operation', () => {
    expect(exchanges.map(nameOf)).toEqual([
      'POST Messages.json 201',
      'POST Messages.json 400',
      'GET Messages.json 200',
      'GET Messages.json 200',
      'GET Messages.json 200',
      'POST Verifications 201',
      'POST VerificationCheck 200',
      'POST VerificationCheck 200',
      'POST VerificationCheck 404',
    ]);
  });

  it('finds no violation', () => {
    expect(exchanges.flatMap(violationsOf)).toEqual([]);
  });

  it.each<[string, Partial<Exchange>, RegExp]>([
    ['an unknown path', { path: '/2010-04-01/Texts.json' }, /not an operation/],
    ['a wrong method', { method: 'PUT' }, /not an operation/],
    [
      'a malformed account',
      { path: '/2010-04-01/Accounts/AC1/Messages.json' },
      /^path\/AccountSid/,
    ],
    ['a missing parameter', { form: { Body: 'hi' } }, /^form .*To/],
    ['a misspelled parameter', { form: { To: PHONE, Text: 'hi' } }, /^form .*Text/],
    [
      'a mistyped parameter',
      { form: { To: PHONE, ValidityPeriod: '1h' } },
      /^form\/ValidityPeriod/,
    ],
    ['a stray query', { query: { To: PHONE } }, /^query .*To/],
    ['an undescribed status', { status: 202 }, /202 is not described/],
    ['an unknown message status', { body: { status: 'posted' } }, /^response\/status/],
    ['a number for a string', { body: { num_media: 0 } }, /^response\/num_media/],
    ['a date in another format', { body: { date_sent: '2031-03-04' } }, /^response\/date_sent/],
    ['a null that is not allowed', { body: { direction: null } }, /^response\/direction/],
    ['an error with no code', { status: 400, body: { message: 'No' } }, /^response .*code/],
  ])('catches %s', (_label, damage, violation) => {
    const violations = exchanges
      .slice(0, 1)
      .flatMap((send) => violationsOf({ ...send, ...damage }));
    expect(violations).toContainEqual(expect.stringMatching(violation));
  });
});
