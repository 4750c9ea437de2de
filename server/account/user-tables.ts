import type { Database } from '../platform/database/database.js';

export interface Column {
  name: string;
  type: string;
}

/** A table with rows about a user. */
export interface UserTable {
  table: string;
  /** The column that holds the user's id. */
  owner: string;
  columns: Column[];
  primaryKey: string[];
}

const USER_TABLES = `
  WITH links AS (
    SELECT conrelid, conkey FROM pg_constraint WHERE contype = 'f' AND confrelid = 'profiles'::regclass
    UNION ALL
    SELECT conrelid, conkey FROM pg_constraint WHERE contype = 'p' AND conrelid = 'profiles'::regclass
  )
  SELECT links.conrelid::regclass::text AS "table", owner.attname::text AS owner,
    (SELECT json_agg(json_build_object('name', attname, 'type', atttypid::regtype) ORDER BY attnum)
     FROM pg_attribute WHERE attrelid = links.conrelid AND attnum > 0 AND NOT attisdropped) AS columns,
    (SELECT json_agg(attname ORDER BY array_position(own.conkey, attnum))
     FROM pg_constraint AS own JOIN pg_attribute ON attrelid = own.conrelid AND attnum = ANY(own.conkey)
     WHERE own.conrelid = links.conrelid AND contype = 'p') AS "primaryKey"
  FROM links JOIN pg_attribute AS owner ON attrelid = links.conrelid AND attnum = links.conkey[1]
  ORDER BY links.conrelid <> 'profiles'::regclass, 1, 2`;

/** `profiles`, then what refers to it. Read from the schema, so that no new table can be forgotten. */
export async function readUserTables(database: Database): Promise<UserTable[]> {
  return (await database.query<UserTable>(USER_TABLES)).rows;
}
