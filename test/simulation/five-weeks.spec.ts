import { faultsAcross, type Life } from './life.js';
import { PROMISES } from './promises.js';
import { simulate } from './simulate.js';

describe('five weeks in four zones, across three clock changes', () => {
  let lives: Life[];

  beforeAll(async () => {
    lives = await simulate({ seed: process.env.SEED });
  });

  it.each(Object.entries(PROMISES))('%s', (_promise, faultsIn) => {
    expect(faultsAcross(lives, faultsIn)).toEqual([]);
  });

  it.each([
    ['a farewell', /stop checking in/],
    ['a weekly check-in', /once a week/],
    ['a change of tactic', /two.minute/],
    ['a recap', /this week/],
    ['a reminder riding in a check-in', /with your check-in/],
    ['a pause', /no check-ins until/],
  ])('is eventful enough to include %s', (_event, words) => {
    expect(lives.flatMap(({ received }) => received).some(({ body }) => words.test(body))).toBe(
      true,
    );
  });
});
