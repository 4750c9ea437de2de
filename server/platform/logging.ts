import type { Params } from 'nestjs-pino';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { isMonitoringRoute } from './http/monitoring-routes.js';
import type { Settings } from './settings.js';

/** How PostgreSQL, TypeORM and `JSON.parse` quote what they were given. */
const QUOTED_VALUE = /(?<=[:,] )(?:\.{3})?["{[].*["}\]]/s;
const PHONE_BUT_ITS_END = /(?:\+\d[\d ()-]{4,}\d|\d{5,})(?=\d{2})/g;

interface ErrorSummary {
  name: string;
  message: string;
  frames: string[];
}

/**
 * What is safe to log about an error. Database and Twilio errors carry query values and phone
 * numbers, in their fields and quoted in their messages.
 */
export function describeError(error: unknown): ErrorSummary {
  if (!(error instanceof Error)) return { name: typeof error, message: '', frames: [] };
  return {
    name: error.name,
    message: error.message.replace(QUOTED_VALUE, '[value]').replace(PHONE_BUT_ITS_END, '...'),
    frames: (error.stack ?? '').split('\n').filter((line) => line.startsWith('    at ')),
  };
}

/** Probes would drown the log, and a text's own lines already cover the webhooks that we accept. */
function isWorthALine({ url = '' }: IncomingMessage, { statusCode }: ServerResponse): boolean {
  if (isMonitoringRoute(url)) return false;
  return statusCode >= 400 || !url.startsWith('/webhooks/twilio/');
}

export function loggingOptions(settings: Settings): Params {
  return {
    pinoHttp: {
      level: settings.LOG_LEVEL,
      customLogLevel: (request, response) => (isWorthALine(request, response) ? 'info' : 'silent'),
      // Headers hold cookies, and query strings hold OAuth codes and search words.
      serializers: {
        req: ({ method, url }: IncomingMessage) => ({ method, path: url?.split('?')[0] }),
        res: ({ statusCode }: ServerResponse) => ({ statusCode }),
        err: ({ raw }: { raw: unknown }) => describeError(raw),
      },
    },
  };
}
