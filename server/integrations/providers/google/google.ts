import { z } from 'zod';
import type { Settings } from '../../../platform/settings.js';
import type { ProviderDefinition } from '../../define-provider.js';
import { requestJson } from '../../http.js';
import type { Provider } from '../../provider.js';
import type { Fault } from '../../tool-error.js';
import { googleCalendar } from './calendar.js';
import { googleDocs } from './docs.js';
import { googleDrive } from './drive.js';
import { gmail } from './gmail.js';
import { googleMeet } from './meet.js';
import { googleSheets } from './sheets.js';

const userInfoSchema = z.object({ sub: z.string(), email: z.string() });
const forbiddenSchema = z.object({
  status: z.literal(403),
  response: z.object({ data: z.unknown() }),
});

/** Its settings are among the core ones, since signing in needs them too. */
export const google: ProviderDefinition = { settings: {}, make };

function make(settings: Settings): Provider {
  return {
    key: 'google',
    oauth: {
      clientId: settings.GOOGLE_CLIENT_ID,
      clientSecret: settings.GOOGLE_CLIENT_SECRET,
      authorizationUrl: settings.GOOGLE_AUTHORIZATION_URL,
      tokenUrl: settings.GOOGLE_TOKEN_URL,
      commonScopes: ['openid', 'email'],
      parameters: { access_type: 'offline', prompt: 'consent', include_granted_scopes: 'true' },
      async identify(token) {
        const user = userInfoSchema.parse(
          await requestJson(settings.GOOGLE_USERINFO_URL, { token }),
        );
        return { id: user.sub, label: user.email };
      },
      revoke: ({ accessToken, refreshToken }) =>
        requestJson(settings.GOOGLE_REVOKE_URL, {
          body: new URLSearchParams({ token: refreshToken ?? accessToken }),
        }),
    },
    tools: {
      googlecalendar: googleCalendar(settings),
      googlemeet: googleMeet(settings),
      gmail: gmail(settings),
      googledrive: googleDrive(settings),
      googledocs: googleDocs(settings),
      googlesheets: googleSheets(settings),
    },
    faultOf,
  };
}

/** Google answers 403 for a rate limit and for a missing scope, as well as for a real refusal. */
function faultOf(error: unknown): Fault | undefined {
  const body = JSON.stringify(forbiddenSchema.safeParse(error).data?.response.data ?? null);
  if (/"(?:userR|r)ateLimitExceeded"/.test(body)) return 'busy';
  if (/"(?:insufficientPermissions|ACCESS_TOKEN_SCOPE_INSUFFICIENT)"/.test(body)) {
    return 'missing_scope';
  }
  return undefined;
}
