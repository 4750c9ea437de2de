import twilio from 'twilio';
import { CODE_LENGTH } from '../../../common/contracts/onboarding.js';
import { inboundUrl } from '../../conversations/webhook-urls.js';
import { CALL_TIMEOUT } from '../../integrations/http.js';
import type { Settings } from '../../platform/settings.js';
import { ok, problem, unchecked, warning, whyFailed, type Finding } from './finding.js';

type Check = (client: twilio.Twilio, settings: Settings) => Promise<Finding[]>;

export async function checkTwilio(settings: Settings): Promise<Finding[]> {
  const { TWILIO_ACCOUNT_SID, TWILIO_AUTH_TOKEN, TWILIO_BASE_URL } = settings;
  const client = twilio(TWILIO_ACCOUNT_SID, TWILIO_AUTH_TOKEN, { timeout: CALL_TIMEOUT });
  for (const api of [client.api, client.messaging, client.verify]) {
    api.baseUrl = TWILIO_BASE_URL ?? api.baseUrl;
  }
  const attempt = (names: string, check: Check): Promise<Finding[]> =>
    check(client, settings).catch((error: unknown) => [
      problem(`Twilio did not accept ${names} (${whyFailed(error)}).`),
    ]);

  const account = await attempt('TWILIO_ACCOUNT_SID and TWILIO_AUTH_TOKEN', checkAccount);
  if (account.some(({ level }) => level === 'problem')) return account;
  return [
    ...account,
    ...(await attempt('TWILIO_MESSAGING_SERVICE_SID', checkMessaging)),
    ...(await attempt('TWILIO_VERIFY_SERVICE_SID', checkVerify)),
    unchecked("Advanced Opt-Out, Geo Permissions and Fraud Guard: look in Twilio's console."),
  ];
}

const checkAccount: Check = async (client, { TWILIO_ACCOUNT_SID }) => {
  const { status, type } = await client.api.v2010.accounts(TWILIO_ACCOUNT_SID).fetch();
  if (status !== 'active') return [problem(`The account is ${status}.`)];
  if (type === 'Trial')
    return [warning('A trial account texts only numbers that it has verified.')];
  return [ok('The account is active.')];
};

const checkMessaging: Check = async (client, settings) => {
  const service = client.messaging.v1.services(settings.TWILIO_MESSAGING_SERVICE_SID);
  const [details, senders] = await Promise.all([service.fetch(), service.phoneNumbers.list()]);
  return [
    senders.some(({ phoneNumber }) => phoneNumber === settings.TWILIO_PHONE_NUMBER)
      ? ok('TWILIO_PHONE_NUMBER is a sender of the Messaging Service.')
      : problem('TWILIO_PHONE_NUMBER is not a sender of the Messaging Service.'),
    details.useInboundWebhookOnNumber
      ? unchecked("The Messaging Service defers to the number's own webhook, which is not read.")
      : judgeWebhook(details.inboundMethod, details.inboundRequestUrl, inboundUrl(settings)),
    details.usAppToPersonRegistered
      ? ok('A 10DLC campaign is registered. Whether it is approved is not checked.')
      : warning('No 10DLC campaign is registered: US carriers block texts from a local number.'),
  ];
};

function judgeWebhook(method: string, url: string | null, wanted: string): Finding {
  const [address, retries] = (url ?? '').split('#');
  if (method !== 'POST' || address !== wanted.split('#')[0]) {
    return problem(`Incoming texts must be sent by POST to ${wanted}`);
  }
  return retries
    ? ok('Incoming texts are posted to this install.')
    : warning(`Twilio will not retry a webhook that fails. Change its address to ${wanted}`);
}

const checkVerify: Check = async (client, { TWILIO_VERIFY_SERVICE_SID }) => {
  const { codeLength } = await client.verify.v2.services(TWILIO_VERIFY_SERVICE_SID).fetch();
  return [
    codeLength === CODE_LENGTH
      ? ok(`The Verify service sends ${CODE_LENGTH}-digit codes.`)
      : problem(`The Verify service sends ${codeLength} digits, and sign-up takes ${CODE_LENGTH}.`),
  ];
};
