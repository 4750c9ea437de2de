import 'reflect-metadata';
import { GOOGLE_CALLBACK_PATH } from '../../auth/google.guard.js';
import { STRIPE_WEBHOOK_PATH } from '../../billing/stripe-events.js';
import { inboundUrl } from '../../conversations/webhook-urls.js';
import { callbackPath } from '../../integrations/connecting.js';
import { PROVIDERS } from '../../integrations/providers/providers.js';
import {
  ownOrigins,
  parseSettings,
  type Environment,
  type Settings,
} from '../../platform/settings.js';
import { settingsSchema } from '../../settings.js';
import { isLive } from '../start.js';
import { checkDatabase } from './database.js';
import { problem, type Finding } from './finding.js';
import { checkModel } from './model.js';
import { checkBilling, checkGoogle, checkServer, checkTools } from './services.js';
import { checkTwilio } from './twilio.js';

type Check = (settings: Settings) => Finding[] | Promise<Finding[]>;

const CHECKS: Record<string, Check> = {
  Server: checkServer,
  Database: checkDatabase,
  Twilio: checkTwilio,
  Google: checkGoogle,
  OpenAI: checkModel,
  Stripe: checkBilling,
  Tools: checkTools,
};

/** Changes nothing and sends no text, but makes one small call to the model. Gives the exit code. */
export async function doctor(environment: Environment, print = console.log): Promise<number> {
  if (!isLive(environment)) print('With no Twilio keys, "start" runs the sandbox. To go live:');
  const settings = parseSettings(settingsSchema, environment);
  const sections = await Promise.all(
    Object.entries(CHECKS).map(async ([name, check]) => ({
      name,
      findings: await findingsOf(check, settings),
    })),
  );
  for (const { name, findings } of sections) {
    print(name);
    for (const { level, text } of findings) print(`  ${level.padEnd(10)} ${text}`);
  }
  print('\nAddresses to paste');
  for (const [use, url] of addresses(settings)) print(`  ${use.padEnd(26)} ${url}`);

  const problems = sections.flatMap(({ findings }) =>
    findings.filter(({ level }) => level === 'problem'),
  );
  print(problems.length > 0 ? `\nProblems: ${problems.length}.` : '\nNo problem was found.');
  return problems.length > 0 ? 1 : 0;
}

/** One check that cannot run must not hide what the others find. */
async function findingsOf(check: Check, settings: Settings): Promise<Finding[]> {
  try {
    return await check(settings);
  } catch (error) {
    return [problem((error as Error).message.replace(/\s+/g, ' '))];
  }
}

function addresses(settings: Settings): [use: string, url: string][] {
  const atEachOrigin = (use: string, path: string): [string, string][] =>
    ownOrigins(settings).map((origin) => [use, origin + path]);
  const providers = PROVIDERS.map(({ make }) => make(settings)).filter(({ password }) => !password);
  return [
    ['Twilio, incoming texts', inboundUrl(settings)],
    ['Stripe, webhook', settings.PUBLIC_URL + STRIPE_WEBHOOK_PATH],
    ...atEachOrigin('Google sign-in, redirect', GOOGLE_CALLBACK_PATH),
    ...providers.flatMap(({ key }) => atEachOrigin(`${key} tools, redirect`, callbackPath(key))),
  ];
}
