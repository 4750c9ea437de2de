import type { Credentials } from '../../../../common/contracts/integrations.js';
import { httpUrl } from '../../../platform/settings.js';
import { defineProvider } from '../../define-provider.js';
import { basicAuthorization, HttpError } from '../../http.js';
import type { PasswordSignIn } from '../../provider.js';
import { CalDav } from './caldav.js';
import { appleCalendar } from './calendar.js';
import { discover } from './discovery.js';
import { UntrustedAddress } from './trusted-address.js';

const SEPARATORS = /[\s\p{Pd}\p{Cf}]/gu;
const REFUSALS = [401, 403];
const SETTINGS = { CALDAV_URL: httpUrl.default('https://caldav.icloud.com') };

export const apple = defineProvider(SETTINGS, ({ CALDAV_URL }) => ({
  key: 'apple',
  oauth: null,
  password: {
    check: (credentials) => signIn(CALDAV_URL, credentials),
    refusal:
      "Apple didn't accept that Apple ID and password. Check both, and that the password is an app-specific one.",
  },
  tools: {
    applecalendar: {
      scopes: [],
      capabilities: { calendar: (access) => appleCalendar(CALDAV_URL, access) },
    },
  },
  faultOf: (error) => (error instanceof UntrustedAddress ? 'refused' : undefined),
}));

async function signIn(root: string, typed: Credentials): ReturnType<PasswordSignIn['check']> {
  const appleId = typed.username.replace(/[\s\p{Cf}]/gu, '').toLowerCase();
  const token = basicAuthorization(appleId, asAppleWritesIt(typed.password));
  try {
    const { principal } = await discover(new CalDav(root, token));
    return { account: { id: new URL(principal).pathname, label: appleId }, token };
  } catch (error) {
    if (error instanceof HttpError && REFUSALS.includes(error.status)) return null;
    throw error;
  }
}

/** Four groups of four small letters. Anything else is left alone, for the server to judge. */
function asAppleWritesIt(password: string): string {
  const letters = password.replace(SEPARATORS, '').toLowerCase();
  return /^[a-z]{16}$/.test(letters) ? letters.replace(/(.{4})(?!$)/g, '$1-') : password;
}
