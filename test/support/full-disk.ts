type Query = (sql: string, values?: unknown[]) => Promise<unknown>;

/**
 * Has a database answer writes as it does when its disk is full, with SQLSTATE 53100. A real one can
 * refuse some tables and not others, since a page that has room still takes a row.
 */
export async function fillableDisk(query: Query) {
  await query(`
    DO $do$ DECLARE name regclass; BEGIN
      CREATE SCHEMA disk;
      CREATE TABLE disk.full_tables (pattern text NOT NULL);
      CREATE SEQUENCE disk.refusals;
      CREATE FUNCTION disk.refuse() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
        IF EXISTS (SELECT FROM disk.full_tables WHERE TG_TABLE_NAME ~ pattern) THEN
          PERFORM nextval('disk.refusals');
          RAISE 'could not extend file: No space left on device' USING ERRCODE = 'disk_full';
        END IF;
        RETURN NULL;
      END $$;
      FOR name IN SELECT format('%I.%I', schemaname, tablename) FROM pg_tables
          WHERE schemaname IN ('public', 'pgboss') LOOP
        EXECUTE format('CREATE TRIGGER refuse BEFORE INSERT OR UPDATE ON %s
          FOR EACH STATEMENT EXECUTE FUNCTION disk.refuse()', name);
      END LOOP;
    END $do$`);
  return {
    /** For the tables whose names match, or else for all. */
    fill: (pattern = '') => query('INSERT INTO disk.full_tables VALUES ($1)', [pattern]),
    free: () => query('DELETE FROM disk.full_tables'),
  };
}
