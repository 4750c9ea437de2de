import type { ListRow } from '../../../common/contracts/task-lists.js';
import { describeRepeat } from '../../language/wording/times.js';
import { MAX_LIST_LINES } from './find-entries.js';
import { previewList } from './preview.js';

/** Monday 11 January 2027, 07:00. */
const MOMENT = {
  now: new Date('2027-01-11T15:00:00Z'),
  zone: 'America/Los_Angeles',
  country: 'US',
};

const preview = (content: string, country = 'US') =>
  previewList(content, [], { ...MOMENT, country });

function when({ time }: ListRow) {
  const cadence = time?.fullRepeat ?? time?.repeat;
  if (time && cadence) return describeRepeat({ cadence, startsOn: time.date, time: time.time });
  return time && [time.date, time.time].join(' ').trim();
}

/** `title @ when`, in brackets if it is left out. */
async function shown(content: string, country?: string) {
  return (await preview(content, country)).rows.map((row) => {
    const text = [row.title, when(row)].filter(Boolean).join(' @ ');
    return row.include ? text : `(${text})`;
  });
}

describe('lines', () => {
  it.each([
    ['plain lines', 'milk\n\n  call mom tomorrow at 3pm ', ['milk', 'call mom @ 2027-01-12 15:00']],
    ['bullets', '- a cake\n* eggs\n•\tjam\n+ tea', ['a cake', 'eggs', 'jam', 'tea']],
    [
      'numbers',
      '1. eggs\n2) jam\n100.\ttea\n2.5 kg of flour',
      ['eggs', 'jam', 'tea', '2.5 kg of flour'],
    ],
    [
      'checkboxes',
      '- [ ] eggs\n- [x] jam\n- [X] tea\n☐ rice\n- ~~oil~~',
      ['eggs', '(jam)', '(tea)', 'rice', '(oil)'],
    ],
    [
      'tab indents',
      'trip\n\tpack\n\tbook hotel\n\t\tcompare',
      ['trip', 'pack', 'book hotel', 'compare'],
    ],
    ['commands', 'done\nstop\ncancel the gym', ['done', 'stop', 'cancel the gym']],
    ['a request', 'remind me to stretch every day at 9am', ['stretch @ every day at 9:00 AM']],
    [
      'two times of day',
      'pills at 8am and 8pm every day',
      ['pills @ every day at 8:00 AM', 'pills @ every day at 8:00 PM'],
    ],
    ['one line with commas', 'buy milk, eggs, bread', ['buy milk, eggs, bread']],
    ['commas on every line', 'milk, eggs\ncall Ana, Bo', ['milk, eggs', 'call Ana, Bo']],
    ['commas with no spaces', 'milk,eggs\njam,tea', ['milk,eggs', 'jam,tea']],
    ['commas and a day', 'buy milk, eggs, tomorrow', ['buy milk, eggs @ 2027-01-12']],
    ['a stray quote', '"Dune" back to Bo\n"milk\neggs', ['"Dune" back to Bo', '"milk', 'eggs']],
    ['one column of a sheet', 'Task\n"milk, eggs"\n"two\nlines"', ['milk, eggs', 'two lines']],
    ['a heading above bullets', 'Groceries\n- eggs\n---\n## Home\n- mop', ['eggs', 'mop']],
    [
      'a day as a heading',
      'Friday:\nmop\npay Bo tomorrow\nLater:\nnap',
      ['mop @ 2027-01-15', 'pay Bo @ 2027-01-12', 'nap'],
    ],
    ['the same task twice', 'eggs\nEggs', ['eggs', '(Eggs)']],
  ])('reads %s', async (_name, content, expected) => {
    expect(await shown(content)).toEqual(expected);
    expect((await preview(content)).format).toBe('lines');
  });
});

it('keeps the start of a line that is too long to search for a time', async () => {
  expect((await preview('mop at 3 and '.repeat(50))).rows).toMatchObject([
    {
      title: expect.stringMatching(/^mop at 3.{150,190}…$/),
      time: null,
      note: expect.stringContaining('Line 1 is too long'),
    },
  ]);
});

describe('a spreadsheet', () => {
  const BODY = '"Pay rent, water",2027-02-01,09:00,open\nCall Bo,,,\nMop,2027-01-20,,done\n';
  const CLEAN = `Task,Due,Time,Status\n${BODY}`;
  const using = (delimiter: string, csv = CLEAN) => csv.replace(/,(?! )/g, delimiter);

  it.each([
    ['a clean file', CLEAN],
    ['semicolons', using(';')],
    ['tabs', using('\t')],
    ['spaces after commas', using(', ')],
    ['a BOM', `\uFEFF${CLEAN}`],
    ['sep=;', `sep=;\r\n${using(';')}`],
    ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
    ['CR', CLEAN.replaceAll('\n', '\r')],
    ['a title row', `Tasks,,,\nAs of Monday\n\n${CLEAN}`],
    ['empty rows', CLEAN.replaceAll('\n', '\n,,,\n\n')],
    ['empty columns', CLEAN.replace(/^(?=.)/gm, ',').replaceAll('\n', ',,\n')],
    ['a quoted line break', CLEAN.replace(', ', ',\r\n')],
    ['other headings', ` NAME ,due_date,TIME,Done?\n${BODY}`],
    ['an unknown first heading', `Job,When,Time,Status\n${BODY}`],
    ['a repeated header', `${CLEAN}Task,Due,Time,Status`],
    ['no header', BODY],
    ['a title but no header', `My week\n\n${BODY}`],
    ['remarks but no header', `# Saved Monday\n${BODY}`],
    ['a code fence', `\`\`\`csv\n${CLEAN}\`\`\``],
    ['a full stop after a status', CLEAN.replace('done', 'Done.')],
    ['pasted cells with no header', using('\t', BODY)],
  ])('reads %s', async (_name, content) => {
    expect(await shown(content)).toEqual([
      'Pay rent, water @ 2027-02-01 09:00',
      'Call Bo',
      '(Mop @ 2027-01-20)',
    ]);
  });

  it.each([
    ['1/20/2027', '2027-01-20'],
    ['20.01.2027', '2027-01-20'],
    ['20-Jan-27', '2027-01-20'],
    ['Wednesday, January 20, 2027', '2027-01-20'],
    ['46407', '2027-01-20'],
    ['46407.75', '2027-01-20 18:00'],
    ['2027-01-20 00:00:00', '2027-01-20'],
    ['1/20/2027 6:30', '2027-01-20 06:30'],
    ['2027-01-20T18:30:00', '2027-01-20 18:30'],
    ['2027-01-21T02:30:00.000Z', '2027-01-20 18:30'],
    ['friday at 3pm', '2027-01-15 15:00'],
    ['today', '2027-01-11'],
    ['n/a', null],
  ])('reads the date %s', async (cell, expected) => {
    const { rows } = await preview(`Task,Date\nMop,"${cell}"`);
    expect(rows.map((row) => [when(row), row.note])).toEqual([[expected, null]]);
  });

  it.each([
    ['weekly', 'every Wednesday'],
    ['Monthly', 'every month on the 20th'],
  ])('takes the day of a %s repeat from its date', async (repeat, expected) => {
    expect(await shown(`Task,Date,Repeat\nMop,2027-01-20,${repeat}`)).toEqual([
      `Mop @ ${expected}`,
    ]);
  });

  it.each([
    ['an unknown date', 'Mop,soonish,9:00', '"soonish" on line 4'],
    ['a day that does not exist', 'Mop,2027-02-30', '"2027-02-30" on line 4'],
    ['a date that has passed', 'Mop,2027-01-04', 'Mon Jan 4 has already passed'],
    ['an unknown status', 'Mop,,,meh', '"meh" on line 4'],
    ['a surplus cell', 'Mop,,,,upstairs', '"upstairs" is not used'],
    ['a long name', 'mop '.repeat(80), 'shortened'],
  ])('keeps a task with %s, and says so', async (_name, row, note) => {
    const { rows } = await preview(`Task,Due,Time,Status\n"two\nlines"\n${row}`);
    expect(rows[1]).toMatchObject({
      line: 4,
      time: null,
      include: true,
      note: expect.stringContaining(note),
    });
    expect(rows[1]?.title.length).toBeLessThanOrEqual(200);
  });

  it.each([
    ['US', '', '2027-03-04', 'month/day, as is usual in your country'],
    ['GB', '', '2027-04-03', 'day/month, as is usual in your country'],
    ['US', 'Nap,25/4/2027', '2027-04-03', 'day/month, to match 25/4/2027 on line 3'],
  ])('reads 3/4/2027 in %s beside "%s"', async (country, other, date, note) => {
    const { rows, notes } = await preview(`Task,Due\nMop,3/4/2027\n${other}`, country);
    expect(rows[0]?.time).toMatchObject({ date, meaning: 'deadline' });
    expect(notes).toEqual([`Dates like 3/4/2027 (line 2) are read as ${note}.`]);
  });
});

it("reads Todoist's export", async () => {
  const content = [
    'TYPE,CONTENT,DESCRIPTION,PRIORITY,INDENT,AUTHOR,RESPONSIBLE,DATE,DATE_LANG,TIMEZONE,DEADLINE',
    'meta,view_style=list,,,,,,,,,',
    'section,Garden,,,,,,,,,',
    'task,Order Friday seeds,Beans,4,1,Sam (1),,Jan 20 2027 9:00 AM,en,America/New_York,',
    'note,Ask for a discount,,,,Sam (1),,,,,',
    ',,,,,,,,,,',
    'task,Weed,,4,2,Sam (1),,every! 3 days,en,,',
    'task,Bins,,4,1,Sam (1),,"every mon, thu at 19:00",en,,',
    'task,Permit,,1,1,Sam (1),,,en,,2027-03-01',
    'task,Rake,,1,1,Sam (1),,jeden Montag,de,,',
  ].join('\n');

  expect(await shown(content)).toEqual([
    'Order Friday seeds @ 2027-01-20 06:00',
    'Weed @ 3 days after it was last done',
    'Bins @ every Monday and Thursday at 7:00 PM',
    'Permit @ 2027-03-01',
    'Rake',
  ]);
  expect(await preview(content)).toMatchObject({
    format: 'todoist',
    notes: [
      'Passed over as a section: line 3 ("Garden").',
      'Passed over as a comment: line 5 ("Ask for a discount").',
      'Columns that are not imported: "DESCRIPTION", "PRIORITY".',
    ],
  });
});

it.each([
  ['a heading', '# Home\n- mop', 'Passed over as a heading: line 1 ("# Home").'],
  ['a title row', 'My week\nTask,Due\nMop,', 'a title above the table: line 1 ("My week")'],
  ['a row with no name', 'Task,Due\nMop,\n,friday', 'no task name: line 3 ("friday")'],
  ['a wrong encoding', 'mop\ncaf\uFFFD', 'first on line 2'],
  ['an empty list', ' \n', 'No tasks were found'],
])('has a note about %s', async (_name, content, note) => {
  expect((await preview(content)).notes).toEqual([expect.stringContaining(note)]);
});

it.each([
  ['a workbook', 'PK\x03\x04…', 'Save it as CSV'],
  ['a table with no names', 'Due,Status\nfriday,open', 'no column of task names'],
  ['too many lines', 'a\n'.repeat(MAX_LIST_LINES + 1), 'Import it in parts'],
])('refuses %s', async (_name, content, message) => {
  await expect(preview(content)).rejects.toThrow(message);
});

it('gives up on a list that takes too long to read', async () => {
  const clock = jest.spyOn(performance, 'now').mockReturnValueOnce(-Infinity);
  await expect(preview('mop')).rejects.toThrow('taking too long');
  clock.mockRestore();
});
