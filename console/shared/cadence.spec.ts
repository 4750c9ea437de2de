import { cadenceSchema, type Cadence } from '../../common/contracts/repeat.js';
import { cadenceOf, cadenceProblem, draftCadence } from './cadence.js';
import { describeCadence } from '../../common/contracts/cadence.js';

const AROUND = { weekday: 2, day: 12 };

it.each<[string, Cadence]>([
  ['Every day', { unit: 'day', every: 1 }],
  ['Every 3 days', { unit: 'day', every: 3 }],
  ['Every day', { unit: 'week', every: 1, weekdays: [1, 2, 3, 4, 5, 6, 7] }],
  ['Every weekday', { unit: 'week', every: 1, weekdays: [1, 2, 3, 4, 5] }],
  ['Every Sat, Sun', { unit: 'week', every: 1, weekdays: [6, 7] }],
  ['Every 2 weeks on Mon, Thu', { unit: 'week', every: 2, weekdays: [1, 4] }],
  ['Every month on the 22nd', { unit: 'month', every: 1, day: 22 }],
  ['Every month on the 11th', { unit: 'month', every: 1, day: 11 }],
  ['Every 3 months on the last day', { unit: 'month', every: 3, day: 31 }],
  ['Every year', { unit: 'month', every: 12, day: 4 }],
])('says "%s", and survives a trip through the form', (words, cadence) => {
  expect(describeCadence(cadence)).toBe(words);
  expect(cadenceOf(draftCadence(cadence, AROUND))).toEqual(cadence);
});

it.each(['', '0', '1', '1.5', '365', '366', '-2'])(
  'judges an interval of "%s" as the API does',
  (every) => {
    const draft = { ...draftCadence(null, AROUND), unit: 'day' as const, every };
    expect(cadenceProblem(draft) === null).toBe(cadenceSchema.safeParse(cadenceOf(draft)).success);
  },
);

it('asks for a day when a weekly repeat has none', () => {
  const draft = { ...draftCadence(null, AROUND), unit: 'week' as const, weekdays: [] };
  expect(cadenceProblem(draft)).toBe('Choose at least one day');
});
