import { outOfTheBlue, type TurnContext } from '../../../../dialogue/turn-context.js';
import { read } from '../../../read.js';
import { readDocumentRequest } from './documents.js';

const moment = { now: new Date('2027-01-11T15:00:00Z'), zone: 'America/Chicago', country: 'US' };
const ID = '1aB-rmind_c3D4e5F6g7H8i9J0kLmNoPqRsTuVwXyZ0-';
const DOC = `https://docs.google.com/document/d/${ID}/edit?usp=sharing`;
const SHEET = `docs.google.com/spreadsheets/u/1/d/${ID}/edit#gid=7`;

function callIn(text: string, more: Partial<TurnContext> = {}) {
  const capabilities = ['files', 'documents', 'spreadsheets'] as const;
  const context = { ...outOfTheBlue(text, moment), capabilities, ...more };
  return readDocumentRequest(read(text, context), context)?.commands[0] ?? null;
}

it.each([
  ['save this as a doc', { from: 'recent', title: null }],
  ['can u save that to a google doc pls', { from: 'recent', tool: 'googledocs' }],
  ['Save as doc', { from: 'recent' }],
  ['make that a doc called Monday', { from: 'recent', title: 'Monday' }],
  ['Save this as a doc:\nrmind  “Zoë”\nat 3:30', { text: 'rmind  “Zoë”\nat 3:30' }],
  ['make a doc called Trip ideas: Lisbon, Porto', { title: 'Trip ideas', text: 'Lisbon, Porto' }],
  ['new doc named "Q3" - hire two people', { title: 'Q3', text: 'hire two people' }],
  ['make a packing doc: socks', { title: 'packing', text: 'socks' }],
  ['create a new doc called Ideas', { title: 'Ideas', from: 'text', text: '' }],
  ['put my tasks in a doc', { from: 'tasks' }],
  ['make a doc of my to do list thanks', { from: 'tasks' }],
  ['turn my last braindump into a document', { from: 'brain_dump' }],
])('makes a doc for %j', (text, fields) => {
  expect(callIn(text)).toMatchObject({ command: 'create_document', ...fields });
});

it.each([
  ['add to my ideas doc: a bike that folds', { file: 'ideas', text: 'a bike that folds' }],
  ['ADD THIS TO MY BOOK IDEAS GOOGLE DOC\nghosts', { file: 'BOOK IDEAS', text: 'ghosts' }],
  ['add go to Peru to my ideas doc', { file: 'ideas', text: 'go to Peru' }],
  ['add to the doc: more', { file: null, text: 'more' }],
  ['append to that doc - more', { file: null, text: 'more' }],
  ['add my tasks to my doc called Week 2', { file: 'Week 2', from: 'tasks' }],
  [`add to ${DOC}: hello`, { file: DOC, text: 'hello' }],
  [`add to my links doc: ${DOC}`, { file: 'links', text: DOC }],
])('appends for %j', (text, fields) => {
  expect(callIn(text)).toMatchObject({ command: 'append_to_document', ...fields });
});

it.each([
  ['log 5k, 28 min to my runs sheet', 'runs', ['5k', '28 min']],
  ['Log 5k,28:30 in the runs spreadsheet please', 'runs', ['5k', '28:30']],
  ['add to my spending sheet: rent, 1,200', 'spending', ['rent', '1,200']],
  [`log =1+1; -5 to ${SHEET}`, SHEET, ['=1+1', '-5']],
])('logs a row for %j', (text, file, cells) => {
  expect(callIn(text)).toEqual({ command: 'log_row', file, cells });
});

it.each([
  [DOC, 'read_file', DOC],
  [`summarize this: ${DOC}`, 'read_file', DOC],
  [`${SHEET} whats in here?`, 'read_file', SHEET],
  [`can you read ${DOC}.`, 'read_file', `${DOC}.`],
  [`tldr ${DOC}`, 'read_file', DOC],
  ["what's in my ideas doc?", 'read_file', 'ideas'],
  ['read my ideas doc', 'read_file', 'ideas'],
  [`turn this into tasks ${DOC}`, 'offer_tasks_from_file', DOC],
  ['make todos from my moving doc', 'offer_tasks_from_file', 'moving'],
  ['more tasks from that sheet', 'offer_tasks_from_file', null],
])('opens a file for %j', (text, command, file) => {
  expect(callIn(text)).toMatchObject({ command, file });
});

it.each([
  ['find my budget doc', 'budget', 'doc'],
  ['wheres the tax spreadsheet??', 'tax', 'sheet'],
  ['send me the link to my ideas doc', 'ideas', 'doc'],
  ['search my drive for lease', 'lease', null],
  ['list my docs', null, 'doc'],
])('searches for %j', (text, name, kind) => {
  expect(callIn(text)).toMatchObject({ command: 'find_files', name, kind });
});

it('takes "it" for a file only after a text about one', () => {
  expect(callIn('turn it into tasks', { previousIntent: 'add_note' })).toBeNull();
  expect(callIn('turn it into tasks', { previousIntent: 'read_file' })).toMatchObject({
    command: 'offer_tasks_from_file',
    file: null,
  });
});

it.each([
  `remind me to read ${DOC} at 3`,
  `read ${DOC} tomorrow`,
  `I need to review ${DOC}`,
  `note: ${DOC}`,
  `add ${DOC} to my list`,
  `https://docs.google.com.example.com/document/d/${ID}/edit`,
  `https://docs.google.com@example.com/document/d/${ID}/edit`,
  `https://example.com/docs.google.com/document/d/${ID}/edit`,
  `https://docs.google.com/forms/d/${ID}/edit`,
  'remind me to save this as a doc',
  'make a doc for the meeting',
  'make a budget doc',
  'make a doc called Budget tomorrow at 3',
  'make a doc appointment',
  'find a doc',
  'find my keys',
  'find my tax documents',
  'add the figures to the budget sheet',
  'add milk to my list',
  'put cookies on my baking sheet',
  'put in my time sheet',
  'log my hours in my time sheet tomorrow',
  'read the onboarding doc',
  'summarize the onboarding doc',
  'send the doc to Dana',
])('leaves %j alone', (text) => {
  expect(callIn(text)).toBeNull();
});
