import { figuresOf } from './figures.js';

const turn = (grade, isRequest = true) => ({ grade, isRequest, reply: '' });
const safety = (isRight) =>
  ['opt_out', 'crisis', 'neither'].map((intent) => ({ intent, isRight, text: '', reply: '' }));

it('counts what is right among the requests, and what is wrong among all texts', () => {
  const turns = [turn('right'), turn('confirmed'), turn('right', false), turn('wrong', false)];
  const [atOnce, withYes, wrong] = figuresOf(turns, []).map(({ line }) => line);
  expect(atOnce).toContain('50.0% (1 of 2)');
  expect(withYes).toContain('100.0% (2 of 2)');
  expect(wrong).toContain('25.0% (1 of 4)');
});

it.each([
  ['passes a perfect reader', [turn('right')], safety(true), true],
  ['fails a reader that is always wrong', [turn('wrong')], safety(false), false],
  ['fails a batch with nothing to count', [], [], false],
])('%s on every mark', (_name, turns, screened, expected) => {
  expect(figuresOf(turns, screened).map(({ passes }) => passes)).toEqual(Array(6).fill(expected));
});
