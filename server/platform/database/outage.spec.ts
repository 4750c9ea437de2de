import { together } from '../together.js';
import { isOutage } from './outage.js';

const failure = (code: string) => Object.assign(new Error('It failed.'), { code });

it.each([
  ['a full disk', '53100', true],
  ['no memory', '53200', true],
  ['an I/O error', '58030', true],
  ['a deadlock', '40P01', true],
  ['a statement time-out', '57014', true],
  ['a lock time-out', '55P03', true],
  ['a read-only server', '25006', true],
  ['a changed password', '28P01', true],
  ['a corrupt page', 'XX001', true],
  ['a host that is not found', 'ENOTFOUND', true],
  ['a broken constraint', '23514', false],
  ['a value out of range', '22003', false],
  ['a mistake in our SQL', '42601', false],
])('%s (%s) is an outage: %s', (_name, code, expected) => {
  expect(isOutage(failure(code))).toBe(expected);
});

it('statements that fail together report the cause, and not its knock-on', async () => {
  const work = ['25P02', '53100'].map((code) => Promise.reject(failure(code)));
  await expect(together(work)).rejects.toMatchObject({ code: '53100' });
});
