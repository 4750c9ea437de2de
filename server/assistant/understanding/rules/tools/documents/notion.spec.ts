import { outOfTheBlue } from '../../../../dialogue/turn-context.js';
import { read } from '../../../read.js';
import { readDocumentRequest } from './documents.js';

const moment = { now: new Date('2027-01-11T15:00:00Z'), zone: 'America/Chicago', country: 'US' };
const ID = '1f2e3d4c5b6a47988776a5b4c3d2e1f0';

function callIn(text: string) {
  const capabilities = ['files', 'documents'] as const;
  const context = { ...outOfTheBlue(text, moment), capabilities };
  return readDocumentRequest(read(text, context), context)?.commands[0] ?? null;
}

it.each([
  ['save this to notion', 'create_document', { from: 'recent' }],
  ['can u put that in my Notion pls', 'create_document', { from: 'recent' }],
  ['add this to notion as Monday', 'create_document', { from: 'recent', title: 'Monday' }],
  ['save to notion as Trip: Porto', 'create_document', { title: 'Trip', text: 'Porto' }],
  ['send my brain dump to notion', 'create_document', { from: 'brain_dump' }],
  ['put my tasks in notion', 'create_document', { from: 'tasks' }],
  ['save a note to notion: a notion page', 'create_document', { text: 'a notion page' }],
  ['add to notion - buy a kite', 'create_document', { text: 'buy a kite' }],
  ['note in notion: kites', 'create_document', { text: 'kites' }],
  ['make a notion page called Trip: Porto', 'create_document', { title: 'Trip', text: 'Porto' }],
  ['new page in notion called Trip', 'create_document', { title: 'Trip' }],
  ['make a notion doc: Porto', 'create_document', { title: null, text: 'Porto' }],
  ['add to my ideas page in notion: kites', 'append_to_document', { file: 'ideas', text: 'kites' }],
  ['add kites to my ideas notion page', 'append_to_document', { file: 'ideas', text: 'kites' }],
  ['add to ideas in notion: kites', 'append_to_document', { file: 'ideas', text: 'kites' }],
  ['Notion: buy a kite', 'create_document', { text: 'buy a kite' }],
  ['save “buy a kite” to notion', 'create_document', { text: 'buy a kite' }],
  ['summarize weekend plans in notion', 'read_file', { file: 'weekend plans' }],
  ['search notion lease', 'find_files', { name: 'lease' }],
  ['search notion for lease', 'find_files', { name: 'lease' }],
  ['SEARCH MY NOTION FOR "q3 goals"', 'find_files', { name: 'q3 goals' }],
  ['find the lease in notion', 'find_files', { name: 'the lease' }],
  ["where's my budget page in notion?", 'find_files', { name: 'budget' }],
  ['list my notion pages', 'find_files', { name: null }],
  ['read my weekend plans page in notion', 'read_file', { file: 'weekend plans' }],
  ["what's in my reading list on notion", 'read_file', { file: 'reading list' }],
  ['summarize my notion page called Q3', 'read_file', { file: 'Q3' }],
  ['turn my move page in notion into tasks', 'offer_tasks_from_file', { file: 'move' }],
])('takes %j to Notion', (text, command, fields) => {
  expect(callIn(text)).toMatchObject({ command, tool: 'notion', ...fields });
});

it.each([
  `https://www.notion.so/acme/Q3-Goals-${ID}?pvs=4`,
  `notion.so/${ID}#abc`,
  `https://app.notion.com/p/${ID}`,
  `https://acme.notion.site/Q3-${ID}`,
])('reads the link %s', (file) => {
  expect(callIn(file)).toMatchObject({ command: 'read_file', file });
});

it.each([
  ['make a doc called Notion tips', { title: 'Notion tips' }],
  ['save this as a doc: move it all to notion', { text: 'move it all to notion' }],
  ['add try notion pages to my ideas doc', { text: 'try notion pages' }],
])('leaves %j to docs', (text, fields) => {
  expect(callIn(text)).toMatchObject({ tool: null, ...fields });
});

it.each([
  'put the meeting notes in notion',
  'remind me to save this to notion',
  'i need to clean up my notion',
  'notion',
  'make a note in notion',
  'check notion for updates tomorrow',
  'make a notion page',
  'make a budget page in notion',
  'read the spec in notion',
  'add the figures to the budget page in notion',
  'i had no notion of that',
  'move everything to notion tomorrow',
  `https://notion.so.example.com/${ID}`,
])('leaves %j alone', (text) => {
  expect(callIn(text)).toBeNull();
});
