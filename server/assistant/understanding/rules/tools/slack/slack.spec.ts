import { outOfTheBlue } from '../../../../dialogue/turn-context.js';
import { read } from '../../../read.js';
import { readToolRequest } from '../read-tool-request.js';

const moment = { now: new Date('2027-01-11T15:00:00Z'), zone: 'America/Chicago', country: 'US' };

function callIn(text: string, capabilities = ['chat'] as const) {
  const context = { ...outOfTheBlue(text, moment), capabilities };
  return readToolRequest(read(text, context), context)?.commands.at(-1) ?? null;
}

it.each([
  ['post in #team that the deck is ready', '#team', 'The deck is ready.'],
  ['can u post to #q3-launch: shipping at 3:30', '#q3-launch', 'Shipping at 3:30.'],
  ['Post "lunch?" in #team', '#team', 'lunch?'],
  ['post that im out today in #team', '#team', "I'm out today."],
  ['tell #team im running late', '#team', "I'm running late."],
  ['let #team know the build is fixed', '#team', 'The build is fixed.'],
  ['post in the design channel on slack that its done', '#design', 'Its done.'],
  ['post on slack in #team saying hello', '#team', 'Hello.'],
  ['post in #team deck is ready', '#team', 'Deck is ready.'],
  ['post to #general happy friday!', '#general', 'Happy Friday!'],
  ['send #team a message that we won', '#team', 'We won.'],
  ['slack #team the deck is ready', '#team', 'The deck is ready.'],
  ["slack Dana that I'm late", 'Dana', "I'm late."],
  ['SLACK dana reyes: On my way', 'dana reyes', 'On my way.'],
  ['slack @dana.r im late', '@dana.r', "I'm late."],
  ['slack Dana and ask if she can cover', 'Dana', 'Can you cover?'],
  ['ask Dana on slack if she can cover', 'Dana', 'Can you cover?'],
  ['dm Dana on slack that the call moved', 'Dana', 'The call moved.'],
  ["let Dana know on slack that I'm late", 'Dana', "I'm late."],
  ['send Dana a slack message saying thanks', 'Dana', 'Thanks.'],
  ['send a slack to Dana saying done and remind me to call her at 3', 'Dana', 'Done.'],
])('drafts %j', (text, to, message) => {
  expect(callIn(text)).toEqual({ command: 'draft_slack_message', to, message });
});

it.each([
  ['send my weekly recap to #goals', { to: '#goals', withTitles: false }],
  ['pls share my recap with Dana on slack every sunday', { to: 'Dana' }],
  ['post my sunday review in the goals channel', { to: '#goals' }],
  ['send my weekly recap to @dana with task names', { to: '@dana', withTitles: true }],
  ['send weekly recap to #goals', { to: '#goals' }],
  ['include titles in my recap', { to: null, withTitles: true }],
  ['who gets my weekly recap?', { how: 'show' }],
  ['is my recap being shared', { how: 'show' }],
  ['turn off recap sharing', { how: 'stop' }],
  ['stop sharing my recap', { how: 'stop' }],
  ['stop sending my weekly recap to #goals', { how: 'stop' }],
  ['stop sending my weekly recap', { how: 'stop' }],
  ['dont post my recap anymore', { how: 'stop' }],
])('reads %j as about the recap', (text, fields) => {
  expect(callIn(text)).toMatchObject({ command: expect.stringMatching(/recap/), ...fields });
});

it.each([
  'slack Dana',
  'slack Dana about the deck',
  'slack Dana that report',
  "slack Dana tomorrow that I'm late",
  "remind me to slack Dana that I'm late",
  'I need to post in #team that the deck is ready',
  'post the deck in #team',
  'post in #team tomorrow',
  'post in #team first thing tomorrow',
  'post in #team at 3pm that the deck is ready',
  'slack #team the deck',
  "tell Dana I'm late",
  "slack is down and I'm annoyed",
  'slack says that the call moved',
  'slack notifications: turn them off',
  'put in #3 that it is done',
  'send the recap to Dana',
  'send my weekly recap to Dana tomorrow',
  'cut me some slack',
])('leaves %j alone', (text) => {
  expect(callIn(text)).toBeNull();
});

it('offers to connect Slack only for a text that could mean nothing else', () => {
  expect(callIn("slack Dana that I'm late", [])).not.toBeNull();
  expect(callIn('slack cleanup: archive old channels', [])).toBeNull();
  expect(callIn('send my weekly summary to my boss', [])).toBeNull();
});
