import { randomUUID } from 'node:crypto';

type Query = (sql: string, values?: unknown[]) => Promise<any[]>;
type Row = Record<string, unknown>;
interface User {
  id: string;
}

const LONG_AGO = '2024-01-01T00:00:00Z';

export function times<Item>(count: number, make: (place: number) => Item) {
  return Array.from({ length: count }, (_, index) => make(index + 1));
}

function ownerColumn(table: string) {
  return table === 'profiles' ? 'id' : 'profile_id';
}

/** Reads and builds stored rows, for what the API hides or would take too long to set up. */
export class Rows {
  constructor(private readonly query: Query) {}

  all(table: string) {
    return this.query(`SELECT * FROM ${table} ORDER BY 1`);
  }

  of(user: User, table: string) {
    const sql = `SELECT * FROM ${table} WHERE ${ownerColumn(table)} = $1 ORDER BY 1`;
    return this.query(sql, [user.id]);
  }

  /** In every schema, the queue's included. */
  async tableNames(): Promise<string[]> {
    const tables = await this.query(
      `SELECT format('%I.%I', schemaname, tablename) AS name FROM pg_tables
       WHERE schemaname NOT IN ('pg_catalog', 'information_schema')`,
    );
    return tables.map(({ name }) => name);
  }

  /** Sets these columns, in those rows of the table that match `where`. */
  change(table: string, where: Row, changes: Row) {
    const pairs = (row: Row, first: number) =>
      Object.keys(row).map((column, index) => `${column} = $${first + index}`);
    const values = Object.values(changes);
    const conditions = ['true', ...pairs(where, values.length + 1)].join(' AND ');
    const sql = `UPDATE ${table} SET ${pairs(changes, 1).join()} WHERE ${conditions}`;
    return this.query(sql, [...values, ...Object.values(where)]);
  }

  changeFor(user: User, table: string, changes: Row) {
    return this.change(table, { [ownerColumn(table)]: user.id }, changes);
  }

  /** In order, with the columns of the first row. */
  add(table: string, rows: Row[]) {
    const columns = Object.keys(rows[0]).join();
    return this.query(
      `INSERT INTO ${table} (${columns})
       SELECT ${columns} FROM jsonb_populate_recordset(NULL::${table}, $1)`,
      [JSON.stringify(rows)],
    );
  }

  /** Texts from the user that have had their answer, unless a row says otherwise. */
  addTexts(user: User, texts: Row[]) {
    const usual = { is_from_user: true, channel: 'sms', status: 'answered' };
    return this.addFor(user, 'messages', usual, texts);
  }

  addTasks(user: User, tasks: Row[]) {
    const counts = { run_count: 0, keep_on_left: 0, stalls: 0 };
    return this.addFor(user, 'tasks', { status: 'open', is_appointment: false, ...counts }, tasks);
  }

  addFacts(user: User, texts: string[]) {
    return this.addFor(
      user,
      'facts',
      {},
      texts.map((text) => ({ text })),
    );
  }

  addFailedJob(name: string, data: object, output: object) {
    return this.add('pgboss.job', [
      { name, data, output, state: 'failed', completed_on: new Date() },
    ]);
  }

  /** With no users named, everyone. */
  removeUsers(...users: User[]) {
    const ids = users.length > 0 ? users.map(({ id }) => id) : null;
    return this.query('DELETE FROM profiles WHERE id = ANY($1) IS NOT FALSE', [ids]);
  }

  /** Keeps the users so far from filling the clock's later moves with their texts and syncs. */
  async retireUsers() {
    await this.change('profiles', {}, { wake_at: null });
    await this.change('connections', {}, { sync_at: null });
  }

  /** While `work` runs, the database refuses to write a row that meets the condition. */
  async whileRefusing<Result>(table: string, condition: string, work: () => Promise<Result>) {
    await this.query(
      `ALTER TABLE ${table} ADD CONSTRAINT refuse CHECK (NOT (${condition})) NOT VALID`,
    );
    try {
      return await work();
    } finally {
      await this.query(`ALTER TABLE ${table} DROP CONSTRAINT refuse`);
    }
  }

  private addFor(user: User, table: string, usual: Row, rows: Row[]) {
    const owned = { profile_id: user.id, created_at: LONG_AGO, ...usual };
    return this.add(
      table,
      rows.map((row) => ({ id: randomUUID(), ...owned, ...row })),
    );
  }
}
