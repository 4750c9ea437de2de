import { DAY, SECOND } from '../../server/platform/local-time.js';
import type { Fields } from '../loopback.js';
import { ACCOUNT } from './account.js';
import { MESSAGES_PATH, messageResource, partiesOf } from './message-resource.js';
import { newestFirst, type LoggedText, type TextLog } from './text-log.js';
import { TwilioError } from './twilio-error.js';

const DEFAULT_PAGE_SIZE = 50;
const MAX_PAGE_SIZE = 1000;

/** The span that a filter names: a whole GMT day, or one second. Both ends are included. */
function spanOf(name: string, value: string | undefined): { first: number; last: number } {
  if (value === undefined) return { first: -Infinity, last: Infinity };
  const instant = /^\d{4}-\d\d-\d\d/.test(value) ? Date.parse(value) : NaN;
  if (Number.isNaN(instant)) throw new TwilioError(400, 20001, `Invalid ${name}: ${value}`);
  const length = name === 'DateSent' || !value.includes('T') ? DAY : SECOND;
  const first = instant - (instant % length);
  return { first, last: first + length - 1 };
}

function* matching(log: TextLog, query: Fields): Generator<LoggedText> {
  const day = spanOf('DateSent', query.DateSent);
  const first = Math.max(day.first, spanOf('DateSent>', query['DateSent>']).first);
  const last = Math.min(day.last, spanOf('DateSent<', query['DateSent<']).last);
  const phone = [query.To, query.From].find((number) => number && number !== ACCOUNT.phoneNumber);
  // A token names the last text of the page before, so new texts do not shift the pages.
  let isPastToken = query.PageToken === undefined;

  for (const text of newestFirst(log.texts(phone))) {
    if (text.realAt < first) return;
    const { from, to } = partiesOf(text);
    const isListed = text.source === 'api' || text.source === 'user';
    const isWanted =
      (query.To ?? to) === to && (query.From ?? from) === from && text.realAt <= last;
    if (isPastToken && isListed && isWanted) yield text;
    isPastToken ||= query.PageToken === `PA${text.sid}`;
  }
}

function pageUri(query: Fields): string {
  const given = Object.entries(query).flatMap(([name, value]): [string, string][] =>
    value === undefined ? [] : [[name, value]],
  );
  return `${MESSAGES_PATH}.json?${new URLSearchParams(given).toString()}`;
}

/** One page of `GET Messages.json`, newest first. */
export function listMessages(log: TextLog, query: Fields): object {
  const size = Number(query.PageSize ?? DEFAULT_PAGE_SIZE);
  if (!Number.isInteger(size) || size < 1 || size > MAX_PAGE_SIZE) {
    throw new TwilioError(400, 20007, `PageSize must be from 1 to ${MAX_PAGE_SIZE}`);
  }
  const page = Number(query.Page ?? 0);
  const texts: LoggedText[] = [];
  let hasMore = false;
  for (const text of matching(log, query)) {
    hasMore = texts.length === size;
    if (hasMore) break;
    texts.push(text);
  }
  const next = { ...query, Page: String(page + 1), PageToken: `PA${texts.at(-1)?.sid}` };
  return {
    messages: texts.map(messageResource),
    page,
    page_size: size,
    start: page * size,
    end: page * size + Math.max(texts.length - 1, 0),
    uri: pageUri(query),
    first_page_uri: pageUri({ ...query, Page: '0', PageToken: undefined }),
    previous_page_uri: null,
    next_page_uri: hasMore ? pageUri(next) : null,
  };
}
