import fc from 'fast-check';
import type { MessageView } from '../../../common/contracts/conversations.js';
import { joinRuns, readAgain, withMessage, type Thread } from './thread.js';

const message = (seq: number, status = 'delivered') =>
  ({ id: `m${seq}`, seq, status }) as MessageView;
const run = (seqs: number[], hasMore = false) => ({ items: seqs.map((n) => message(n)), hasMore });
const seqsOf = ({ items }: Thread) => items.map(({ seq }) => seq);

it.each([
  ['adds a new message', run([1, 2]), message(3), [1, 2, 3]],
  ['puts a late arrival in its place', run([1, 3]), message(2), [1, 2, 3]],
  ['never doubles one', run([1, 2]), message(2), [1, 2]],
  ['removes a skipped one', run([1, 2]), message(1, 'skipped'), [2]],
  ['ignores one from a page that is not loaded', run([8, 9], true), message(2), [8, 9]],
])('%s', (_name, thread, heard, expected) => {
  expect(seqsOf(withMessage(thread, heard))).toEqual(expected);
});

it('takes a new delivery state', () => {
  expect(withMessage(run([1]), message(1, 'failed')).items).toEqual([message(1, 'failed')]);
});

it.each([
  ['an earlier page', run([1, 2]), run([3, 4], true), run([1, 2, 3, 4])],
  ['a fresh read that lacks one', run([2, 3, 4], true), run([3, 5], true), run([2, 3, 5], true)],
  ['a fresh read of everything', run([1, 2, 3], true), run([2, 3]), run([2, 3])],
  ['an earlier page that turned out empty', run([]), run([3], true), run([3])],
])('joins %s', (_name, earlier, later, expected) => {
  expect(joinRuns(earlier, later)).toEqual(expected);
});

it('catches up with no gap, however much arrived meanwhile', async () => {
  const stored = fc.uniqueArray(fc.integer({ min: 1, max: 90 }), { maxLength: 60 });
  const held = fc.tuple(fc.integer({ min: 1, max: 90 }), fc.boolean());
  const pageSize = fc.integer({ min: 1, max: 9 });
  await fc.assert(
    fc.asyncProperty(stored, held, pageSize, async (unsorted, [oldest, hasMore], size) => {
      const seqs = unsorted.toSorted((one, other) => one - other);
      const thread = await readAgain(run([oldest], hasMore), async (before = Infinity) => {
        const earlier = seqs.filter((seq) => seq < before);
        return run(earlier.slice(-size), earlier.length > size);
      });
      const expected = seqs.filter((seq) => !hasMore || seq >= oldest);
      expect(thread).toEqual(run(expected, expected.length < seqs.length));
    }),
    { seed: 7 },
  );
});
