import { listedMatch } from './listed-match.js';

const at = (seconds: number) => new Date(seconds * 1000);
const text = (status: string, seconds: number, more = {}) => ({
  ...{ status, body: 'Done.', attemptedAt: at(seconds), retryAt: at(999), twilioSid: null },
  ...more,
});
const entry = (seconds: number, body = 'Done.') => ({ sid: 'SM1', body, createdAt: at(seconds) });

it.each([
  ['its own entry', entry(301), [], true],
  ['one from a clock that is behind ours', entry(250), [], true],
  ['one in other words', entry(301, 'Saved.'), [], false],
  ['one from long before', entry(200), [], false],
  ['one that a twin has claimed', entry(301), [text('sent', 290, { twilioSid: 'SM1' })], false],
  ["a later twin's, whose answer is still to come", entry(430), [text('sending', 430)], false],
  ['its own, beside that twin', entry(301), [text('sending', 430)], true],
  ['its own, beside an earlier one that stepped aside', entry(301), [text('unknown', 170)], true],
])('judges %s', (_name, listed, twins, isMatch) => {
  expect(listedMatch(text('unknown', 300), [listed], twins)).toBe(isMatch ? listed : undefined);
});
