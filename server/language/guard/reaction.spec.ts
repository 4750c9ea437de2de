import { isReaction } from './reaction.js';

describe('isReaction', () => {
  it.each([
    'Liked “Got it: call the bank.”',
    "Loved “Morning! What's first?”",
    'Disliked "Time to stretch"',
    'Laughed at “Still on for the gym?”',
    'Emphasized “Pay rent”',
    'Emphasised ‘Pay rent’',
    'Questioned “Pay rent”',
    '  LIKED   “Pay rent”\n',
    'Liked “Today:\n1. Pay rent\n2. Call Zoë”',
    'Liked “Saved “buy milk” for later”',
    'Liked “Reply "done" when it is.”',
    'Liked "Reply "done" when it is."',
    'Loved “A long list that the phone cut sh…',
    'Reacted 👍 to “Pay rent”',
    'Reacted ❤️ to "Pay rent"',
    'Reacted with a sticker to “Pay rent”',
    '👍 to “Pay rent”',
    '👍🏽 to “Reply STOP to opt out”',
    '🤦‍♀️ to “Pay rent”',
    '\u200a\u200b👍\u200b to “\u200aPay rent\u200a”\u200a',
    'Removed a like from “Pay rent”',
    'Removed an exclamation from “Pay rent”',
    'Removed a question mark from “Pay rent”',
    'Removed ‼️ from “Pay rent”',
    'Liked an image',
    'Laughed at a movie',
    'Removed a heart from an attachment',
  ])('recognises %j', (text) => {
    expect(isReaction(text)).toBe(true);
  });

  it.each([
    '',
    '👍',
    'Liked',
    'liked it',
    'Loved the movie',
    'liked "Dune", remind me to buy the book',
    'liked "Dune", remind me to buy "Emma"',
    'Loved “Dune” more than “Alien”',
    'I liked “Pay rent”',
    'liked an image on that site, remind me to save it',
    '👍 to moving it',
    'rename it to “Pay rent”',
    'Removed a stain from “the good shirt”',
  ])('leaves %j to be read', (text) => {
    expect(isReaction(text)).toBe(false);
  });
});
