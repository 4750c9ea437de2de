import { outOfTheBlue } from '../../../dialogue/turn-context.js';
import { read } from '../../read.js';
import { readRevision } from './mail/read-revision.js';
import { readToolRequest } from './read-tool-request.js';

const now = new Date('2027-01-11T15:00:00Z');
const options = ['gmail', 'outlook'].map((tool) => ({
  tool,
  account: `me@${tool}.example`,
  call: { command: 'draft_email', from: tool, to: ['Dana'], cc: [], subject: null, message: 'Hi' },
}));
const asked = {
  kind: 'reply',
  ask: 'command',
  at: now,
  taskIds: [],
  listed: [],
  pending: { account: { purpose: 'mail', options } },
};

function commandsFor(text: string, prompts: object[] = []): any[] {
  const blank = outOfTheBlue(text, { now, zone: 'UTC', country: 'US' });
  const context = { ...blank, prompts, capabilities: ['mail', 'calendar'] } as any;
  return readToolRequest(read(text, context), context)?.commands ?? [];
}

const defaultsIn = (commands: any[]) =>
  commands
    .filter(({ command }) => /^set_default/.test(command))
    .map(({ command, tool }) => `${command.slice(12)} ${tool}`);

it.each([
  ['send from outlook by default', ['mailbox outlook']],
  ['Always send my emails from Gmail please', ['mailbox gmail']],
  ['from now on use my hotmail for email', ['mailbox outlook']],
  ['can you make gmail the default?', ['mailbox gmail']],
  ['change my default email to outlook', ['mailbox outlook']],
  ['default calendar: apple', ['calendar applecalendar']],
  ['put new events in outlook', ['calendar outlook']],
  ['use google calendar by default', ['calendar googlecalendar']],
  ['make outlook my default', ['mailbox outlook', 'calendar outlook']],
  ['send from outlook', []],
  ['I always use outlook', []],
  ['remind me to make outlook my default', []],
  ['make outlook the default on my laptop', []],
])('reads the defaults in "%s"', (text, defaults) => {
  expect(defaultsIn(commandsFor(text))).toEqual(defaults);
});

it.each([
  ['2', 'outlook', true],
  ['the first one', 'gmail', true],
  ['Outlook!', 'outlook', true],
  ['use my gmail account', 'gmail', true],
  ['send from outlook by default', 'outlook', true],
  ['me@outlook.example', 'outlook', true],
  ['google, just this time', 'gmail', false],
])('takes "%s" for an answer', (text, from, isKept) => {
  const commands = commandsFor(text, [asked]);
  expect([defaultsIn(commands), commands.at(-1).from]).toEqual([
    isKept ? [`mailbox ${from}`] : [],
    from,
  ]);
});

it('takes a name but no number for an answer once a reminder has come between', () => {
  const prompts = [{ ...asked, kind: 'reminder', ask: null, pending: null }, asked];
  expect([commandsFor('2', prompts), commandsFor('outlook', prompts).at(-1).from]).toEqual([
    [],
    'outlook',
  ]);
});

it.each([
  ["email dana@example.com from outlook that I'm late", 'outlook', "I'm late."],
  ["from my gmail, email Dana that I'm late", 'gmail', "I'm late."],
  ["send an email from outlook to Dana saying I'm late", 'outlook', "I'm late."],
  ["email Dana that I'm running late from gmail", 'gmail', "I'm running late."],
  ["email Dana that I'm leaving, using outlook", 'outlook', "I'm leaving."],
  ['email Dana: "On my way." Send it from Outlook', 'outlook', 'On my way.'],
  ['email Dana that the invite came from Outlook', null, 'The invite came from Outlook.'],
  ["email Dana that I'm not using gmail", null, "I'm not using gmail."],
  ['email Dana that we moved from gmail last week', null, 'We moved from gmail last week.'],
  ['email Dana: "Hello from Outlook"', null, 'Hello from Outlook'],
])('finds the account in "%s"', (text, from, message) => {
  expect(commandsFor(text)).toMatchObject([{ command: 'draft_email', from, message }]);
});

it.each([
  ['from gmail', { from: 'gmail' }],
  ['no, send it from my Outlook instead', { from: 'outlook' }],
  ['use outlook instead of gmail', { from: 'outlook' }],
  ['switch to gmail', { from: 'gmail' }],
  ['change Gmail to Outlook', { swaps: [{ find: 'Gmail', put: 'Outlook' }] }],
])('reads "%s" as a change to a draft', (text, change) => {
  expect(readRevision(text)).toEqual(change);
});
