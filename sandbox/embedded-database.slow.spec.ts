import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { startEmbeddedDatabase } from './embedded-database.js';

const folder = mkdtempSync(join(tmpdir(), 'embedded-database-'));
let database;
let client;

async function open() {
  database = await startEmbeddedDatabase(folder);
  client = new pg.Client(database.url);
  await client.connect();
}

async function close() {
  await client.end();
  await database.stop();
}

async function notes() {
  const { rows } = await client.query('SELECT id FROM notes WHERE id > $1 ORDER BY id', [0]);
  return rows.map((row) => row.id);
}

beforeAll(async () => {
  // What Ctrl-C leaves during a first start.
  mkdirSync(join(folder, 'postgres.draft'));
  writeFileSync(join(folder, 'postgres.draft', 'PG_VERSION'), '');
  await open();
  await client.query('CREATE TABLE notes (id int PRIMARY KEY); INSERT INTO notes VALUES (1)');
});

afterAll(async () => {
  await close();
  rmSync(folder, { recursive: true });
});

describe.each([
  ['a plain query', 'SELECT 1 / 0', undefined, '22012'],
  ['parsing', 'SELECT * FROM nowhere WHERE id = $1', [1], '42P01'],
  ['binding', 'SELECT $1::int', ['one'], '22P02'],
  ['executing', 'INSERT INTO notes VALUES ($1)', [1], '23505'],
])('after an error in %s', (_name, sql, values, code) => {
  it('answers the next query', async () => {
    await expect(client.query(sql, values)).rejects.toMatchObject({ code });
    expect(await notes()).toEqual([1]);
  });

  it('aborts the transaction, rolls it back and carries on', async () => {
    await client.query('BEGIN');
    await client.query('INSERT INTO notes VALUES ($1)', [2]);
    await expect(client.query(sql, values)).rejects.toMatchObject({ code });
    await expect(notes()).rejects.toMatchObject({ code: '25P02' });
    await client.query('ROLLBACK');
    expect(await notes()).toEqual([1]);
  });
});

it('keeps its rows through a restart', async () => {
  await close();
  await open();
  expect(await notes()).toEqual([1]);
});

it('lets a new connection prepare a statement under a name that the last one used', async () => {
  const statement = { name: 'sum', text: 'SELECT $1::int + 1 AS sum', values: [1] };
  await client.query(statement);
  await client.end();
  client = new pg.Client(database.url);
  await client.connect();
  expect((await client.query(statement)).rows).toEqual([{ sum: 2 }]);
});
