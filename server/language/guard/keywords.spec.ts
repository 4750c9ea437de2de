import { isBareKeyword, keywordOf } from './keywords.js';

it.each([
  ['STOP', 'stop', true],
  [' quit\n', 'stop', true],
  ['Stop!', 'stop', false],
  ['opt out', 'stop', false],
  ['Unstop', 'start', true],
  ['yes 👍', 'start', false],
  ['help?', 'help', false],
] as const)('%j is the keyword %s, and Twilio sees it too: %s', (text, keyword, isBare) => {
  expect([keywordOf(text), isBareKeyword(keyword, text)]).toEqual([keyword, isBare]);
});

it.each(['cancel?', 'End?!', '¿quit', 'yes?', 'start ?', 'stop it', 'weekend', ''])(
  '%j is no keyword',
  (text) => {
    expect(keywordOf(text)).toBeNull();
  },
);
