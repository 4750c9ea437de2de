import { matchTitle, onlyNamed } from './match-title.js';

function match(words: string, titles: string[]) {
  const { matches, strong } = matchTitle(
    words,
    titles.map((title) => ({ title })),
  );
  return { titles: matches.map(({ title }) => title), strong };
}

describe('matchTitle', () => {
  it.each([
    ['PAY  RENT!! 🎉', 'pay rent'],
    ['paid the rent', 'pay rent'],
    ['the rent thing', 'pay rent'],
    ['took my pills', 'take pills'],
    ['meds', 'take medication'],
    ['went to the gym', 'gym'],
    ['gym', 'go to the gym'],
    ['did the laundry', 'laundry'],
    ['finished the essay', 'write essay'],
    ['bought groceries', 'buy groceries'],
    ['got milk', 'buy milk'],
    ['filed my taxes', 'file tax return'],
    ['emailed zoe', 'E-mail Zoë'],
    ['mom’s gift', 'buy gift for Mom'],
    ['rang mum', 'call mom'],
    ['dentist appt', 'dentist appointment'],
    ['the doc one', 'call the doctor'],
    ['dr', 'call the doctor'],
    ['presc', 'refill prescription'],
    ['dentsit', 'call the dentist'],
    ['landry', 'fold laundry'],
    ['shopping', 'shop for shoes'],
    ['studied', 'study for the exam'],
    ['fed the cats', 'feed cat'],
    ['worked out', 'workout'],
    ['took out the garbage', 'take the trash out'],
    ['paid rent online', 'pay rent'],
    ['called', 'call mom'],
    ['dry cleaning', 'pick up drycleaning'],
    ['haircut', 'book hair cut'],
    ['sent the email to Bob', 'email Bob'],
    ['chapter two', 'read chapter 2'],
    ['rnet', 'pay rent'],
    ['the thing', 'The thing'],
    ['买牛奶', '买牛奶'],
    ['🏋️', '🏋️'],
  ])('is sure that %j means %j', (words, title) => {
    expect(match(words, ['water the ferns', title])).toEqual({ titles: [title], strong: true });
  });

  it.each([
    ['emailed mom', 'call mom'],
    ['cancelled the dentist', 'call the dentist'],
    ['car insurance', 'wash the car'],
    ['read chapter 4', 'read chapter 3'],
    ['the gym was packed with loud people', 'gym'],
  ])('only suspects that %j means %j', (words, title) => {
    expect(match(words, [title])).toEqual({ titles: [title], strong: false });
  });

  it.each([
    ['called dad', 'call mom'],
    ['bought eggs', 'buy milk'],
    ['took a nap', 'take pills'],
    ['tent', 'pay rent'],
    ['tom', 'call mom'],
    ['car', 'buy a card'],
    ['card', 'cardio'],
    ['plants', 'plan trip'],
    ['workout', 'work on essay'],
    ['app', 'buy apples'],
    ['pager', 'write paper'],
    ['1041', 'form 1040'],
    ['the one', 'pay the rent'],
    ['', 'pay rent'],
    ['?!', '...'],
  ])('finds nothing for %j in %j', (words, title) => {
    expect(match(words, [title])).toEqual({ titles: [], strong: false });
  });

  it.each([
    ['both partial titles', 'dentist', ['call the dentist', 'pay dentist bill', 'gym'], [0, 1]],
    ['both twins', 'pay rent', ['Pay rent', 'pay rent'], [0, 1]],
    ['an exact title over a partial one', 'called mom', ['call mom about dinner', 'call mom'], [1]],
    ['the same action', 'emailed mom', ['call mom', 'email mom'], [1]],
    ['the very word over a near one', 'contract', ['contact Ana', 'sign contract'], [1]],
    ['the right number', 'chapter 12', ['read chapter 1', 'read chapter 12'], [1]],
    ['the title with more of the words', 'paid the gas bill', ['pay water bill', 'gas bill'], [1]],
  ])('picks %s', (_label, words, titles, picked) => {
    expect(match(words, titles).titles).toEqual(picked.map((index) => titles[index]));
  });

  it('finds one among 5,000', () => {
    const titles = Array.from({ length: 5000 }, (_, index) => `send invoice ${index}`);
    expect(match('sent invoice 4321', titles)).toEqual({
      titles: ['send invoice 4321'],
      strong: true,
    });
  });
});

it('reads each title about once, however many lines ask', () => {
  let reads = 0;
  const tasks = Array.from({ length: 2000 }, (_, n) => ({
    get title() {
      reads += 1;
      return `pack box ${n}`;
    },
  }));
  for (let n = 0; n < 200; n++) {
    expect(matchTitle(`box ${n}`, tasks).matches[0]).toBe(tasks[n]);
    expect(onlyNamed(`box ${n + 2000}`, tasks)).toEqual([]);
  }
  expect(reads).toBeLessThan(2000 + 2 * 200);
});
