import { resolve } from 'node:path';
import type { Tool } from '../../../common/contracts/integrations.js';
import { checkStripe } from '../../billing/check-stripe.js';
import { Catalogue } from '../../integrations/catalogue.js';
import { GrantEnded, refreshGrant } from '../../integrations/oauth.js';
import { google } from '../../integrations/providers/google/google.js';
import { PROVIDERS } from '../../integrations/providers/providers.js';
import { JournalFolder } from '../../platform/journal/journal-folder.js';
import { requireRoomForRole, type Settings } from '../../platform/settings.js';
import { off, ok, problem, unchecked, warning, whyFailed, type Finding } from './finding.js';

export function checkServer(settings: Settings): Finding[] {
  requireRoomForRole(settings);
  const isHttps = settings.PUBLIC_URL.startsWith('https:');
  const doubts: [boolean, string][] = [
    [!isHttps, 'PUBLIC_URL is not https, so cookies and webhooks travel in the clear.'],
    [
      isHttps && settings.TRUSTED_PROXIES === 0,
      'TRUSTED_PROXIES is 0, so all visitors behind your proxy share one rate limit.',
    ],
    [settings.ADMIN_EMAILS.length === 0, 'ADMIN_EMAILS is empty, so nobody can open /admin.'],
    [
      !settings.SMS_SEGMENTS_PER_SECOND,
      "SMS_SEGMENTS_PER_SECOND is not set, so check-ins can outrun the carrier's limit.",
    ],
  ];
  return [
    ok('Every setting is well formed.'),
    ...doubts.filter(([applies]) => applies).map(([, text]) => warning(text)),
    checkJournal(settings),
    settings.METRICS_TOKEN ? ok('Metrics are on.') : off('METRICS_TOKEN is not set.'),
    unchecked('Whether PUBLIC_URL reaches this install from outside.'),
  ];
}

function checkJournal({ JOURNAL_DIR }: Settings): Finding {
  const folder = new JournalFolder(resolve(JOURNAL_DIR));
  folder.readAll();
  try {
    folder.check();
    return ok(`The journal is in ${folder.path}, which must outlive a deploy and a restore.`);
  } catch (error) {
    return problem(
      `JOURNAL_DIR cannot be written (${whyFailed(error)}), so a restore would undo erasures and opt-outs.`,
    );
  }
}

/** Google judges the client before the token, so a made-up token tests the keys and grants nothing. */
export async function checkGoogle(settings: Settings): Promise<Finding[]> {
  const { oauth } = google.make(settings);
  const refusal =
    oauth && (await refreshGrant(oauth, 'not-a-token').catch((error: unknown) => error));
  const keys = 'GOOGLE_CLIENT_ID and GOOGLE_CLIENT_SECRET';
  return [
    refusal instanceof GrantEnded
      ? ok(`Google accepts ${keys}.`)
      : problem(`Google did not accept ${keys} (${whyFailed(refusal)}).`),
    unchecked('The redirect addresses, the enabled APIs and whether the app is published.'),
  ];
}

export async function checkBilling(settings: Settings): Promise<Finding[]> {
  const problems = await checkStripe(settings);
  if (!problems) return [off('There are no Stripe keys, so the install is free for everyone.')];
  return [
    ...(problems.length > 0 ? problems.map(problem) : [ok('The key, price and webhook fit.')]),
    unchecked("STRIPE_WEBHOOK_SECRET, which Stripe never shows again, and the portal's settings."),
  ];
}

export function checkTools(settings: Settings): Finding[] {
  const catalogue = new Catalogue(settings);
  return [
    ...PROVIDERS.map(({ make }) => {
      const { key, tools } = make(settings);
      const ready = (Object.keys(tools) as Tool[]).filter((tool) => catalogue.find(tool));
      return ready.length > 0
        ? ok(`${key} is set up: ${ready.join(', ')}.`)
        : off(`${key} is not set up.`);
    }),
    unchecked('The keys of providers other than Google: connect each once to try them.'),
  ];
}
