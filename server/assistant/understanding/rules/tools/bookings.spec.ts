import { outOfTheBlue } from '../../../dialogue/turn-context.js';
import { read } from '../../read.js';
import { readToolRequest } from './read-tool-request.js';

const moment = { now: new Date('2027-01-11T15:00:00Z'), zone: 'America/Chicago', country: 'US' };

function callIn(text: string, capabilities = ['bookings', 'calendar'] as any) {
  const context = { ...outOfTheBlue(text, moment), capabilities };
  const finding = readToolRequest(read(text, context), context);
  return finding?.intent.endsWith('booking_link') ? finding.commands[0] : null;
}

it.each([
  ['send me my calendly link', '', null],
  ['Can u send me my Calendly link pls?', '', null],
  ['whats my calendly', '', null],
  ['calendy link', '', null],
  ['MY BOOKING LINK', '', null],
  ['i need my scheduling link', '', null],
  ['booking link for a 30 min call', 'call', 30],
  ['get me a calendly link for a half hour chat', 'chat', 30],
  ['calendly link for an hour', '', 60],
  ['15min calendly link', '', 15],
  ['give me my intro call calendly link', 'intro call', null],
  ['calendly link for coaching', 'coaching', null],
])('gives the usual link for %j', (text, words, minutes) => {
  expect(callIn(text)).toEqual({ command: 'get_booking_link', words, minutes });
});

it.each([
  ['make me a single-use calendly link', '', null],
  ['one time booking link for a 45 minute interview', 'interview', 45],
  ['create a one-off calendly link for my intro call', 'intro call', null],
  ['calendly link, single use', '', null],
])('makes a single-use link for %j', (text, words, minutes) => {
  expect(callIn(text)).toEqual({ command: 'make_single_use_booking_link', words, minutes });
});

it.each([
  'send Dana my calendly link',
  'send my calendly link',
  'send my calendly link to Dana',
  'remind me to send my calendly link',
  'I need to update my calendly link',
  'fix calendly link',
  'get a calendly',
  'find the booking link for the hotel',
  'make a calendly link for the interviews tomorrow',
  'my calendly link for clients is broken',
  'connect calendly',
])('leaves %j alone', (text) => {
  expect(callIn(text)).toBeNull();
});

it('takes only a plain request from someone who has not connected Calendly', () => {
  expect(callIn('send me my calendly link', [])).not.toBeNull();
  expect(callIn('create a calendly link', [])).toBeNull();
  expect(callIn('find the booking link', [])).toBeNull();
});
