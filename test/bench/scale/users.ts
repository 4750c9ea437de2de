import type { Pool } from 'pg';
import { START } from './install.js';

/** Made-up users, written in SQL. Each group is known by the start of its `google_id`. */

const AREA_CODES = { waved: 415, talking: 212, veteran: 312, idle: 646 };

type Group = keyof typeof AREA_CODES;
type History = Record<'openTasks' | 'finishedTasks' | 'messages', number>;

const oneOf = (...words: string[]) => `(ARRAY['${words.join("', '")}'])[1 + n % ${words.length}]`;
const inGroup = (group: Group) => `profiles WHERE google_id LIKE '${group}-%'`;

/** Every other column is copied from a profile that the server itself made. */
function columnsFor(group: Group): Record<string, string> {
  return {
    id: 'gen_random_uuid()',
    google_id: `'${group}-' || n`,
    pay_code: `md5('${group}' || n)`,
    // No exchange begins with 1, so none of these is anyone's number.
    phone: `'+1${AREA_CODES[group]}' || (1000000 + n)`,
    timezone: "'America/New_York'",
    mode: oneOf('assistant', 'coach', 'bestie'),
    tone: oneOf('gentle', 'direct', 'casual', 'encouraging'),
    chosen_times: `'{"plan": "08:30", "start": "13:00", "review": "18:00"}'::jsonb`,
    // Those who are not in the wave take every day off, so that they get only replies.
    days_off: group === 'waved' ? "'{}'" : "'{1,2,3,4,5,6,7}'",
    sms_consent: 'true',
    onboarded_at: 'model.created_at',
    wake_at: "model.created_at + interval '1 year' + n * interval '1 second'",
  };
}

/** Returns their phone numbers. */
export async function addUsers(
  pool: Pool,
  group: Group,
  count: number,
  { from = 0 } = {},
): Promise<string[]> {
  const { rows: columns } = await pool.query<{ name: string }>(
    `SELECT column_name AS name FROM information_schema.columns
     WHERE table_schema = 'public' AND table_name = 'profiles' AND is_generated = 'NEVER'`,
  );
  const own = columnsFor(group);
  const { rows } = await pool.query<{ phone: string }>(
    `INSERT INTO profiles (${columns.map(({ name }) => name)})
     SELECT ${columns.map(({ name }) => own[name] ?? `model.${name}`)}
     FROM profiles AS model, generate_series($1::int, $2::int) AS n WHERE google_id = 'model'
     RETURNING phone`,
    [from, from + count - 1],
  );
  return rows.map(({ phone }) => phone);
}

export async function addHistory(
  pool: Pool,
  group: Group,
  { openTasks, finishedTasks, messages }: History,
): Promise<void> {
  await pool.query(
    `WITH added AS (
       INSERT INTO tasks (id, profile_id, title, status, is_appointment, run_count, keep_on_left,
         stalls, created_at)
       SELECT gen_random_uuid(), id, ${oneOf('file the taxes', 'book the dentist', 'do the laundry')},
         CASE WHEN n <= $2 THEN 'open' ELSE 'done' END, false, 0, 0, 0,
         $1::timestamptz - n * interval '5 hours'
       FROM generate_series(1, $2::int + $3::int) AS n, ${inGroup(group)} RETURNING *)
     INSERT INTO task_events (profile_id, task_id, type, happened_at)
     SELECT profile_id, id, CASE status WHEN 'done' THEN 'done' ELSE 'added' END, created_at FROM added`,
    [START, openTasks, finishedTasks],
  );
  await pool.query(
    `INSERT INTO messages (id, profile_id, is_from_user, channel, body, kind, status, prompt, created_at)
     SELECT gen_random_uuid(), id, n % 3 = 1, 'sms',
       ${oneOf('Still open: file the taxes. Can you start it now?', 'not yet', 'Okay, later it is.')},
       nullif(${oneOf('checkin', '', 'reply')}, ''), ${oneOf('delivered', 'answered', 'delivered')},
       CASE WHEN n % 3 = 0 THEN '{"ask": "start", "taskIds": [], "listed": []}'::jsonb END,
       $1::timestamptz - ($2 - n) * interval '1 hour'
     FROM generate_series(0, $2::int - 1) AS n, ${inGroup(group)} ORDER BY n`,
    [START, messages],
  );
}

/** Makes everyone in the wave due at the same instant. */
export async function setAlarms(pool: Pool, at: string): Promise<void> {
  await pool.query(
    `UPDATE profiles SET wake_at = $1, next_check_in_at = $1,
       last_active_at = $1::timestamptz - interval '12 hours'
     WHERE google_id LIKE 'waved-%'`,
    [at],
  );
}

/** So that a measurement does not pay for the seeding before it. */
export async function tidy(pool: Pool): Promise<void> {
  await pool.query('VACUUM ANALYZE');
  await pool.query('CHECKPOINT');
}

/** Open tasks for one user. With `repeat`, they come daily, spread over the day after the start. */
export async function addTasks(
  pool: Pool,
  phone: string,
  count: number,
  { repeat = false } = {},
): Promise<void> {
  await pool.query(
    `INSERT INTO tasks (id, profile_id, title, status, is_appointment, run_count, keep_on_left, stalls,
       created_at, remind_at, remind_on, occurrence_on, repeat)
     SELECT gen_random_uuid(), id,
       ${oneOf('call', 'email', 'book', 'pay', 'clean')} || ' the ' ||
         translate(substr(md5(n::text), 1, 7), '0123456789', 'ilmnoprstu'),
       'open', false, 0, 0, 0, $1, at, local::date, local::date,
       CASE WHEN $4 THEN jsonb_build_object('cadence', '{"unit": "day", "every": 1}'::jsonb,
         'startsOn', local::date, 'time', to_char(local, 'HH24:MI')) END
     FROM profiles, generate_series(1, $3::int) AS n,
       LATERAL (SELECT CASE WHEN $4 THEN $1::timestamptz + (30 + n * 1400 / $3) * interval '1 minute' END) AS due(at),
       LATERAL (SELECT at AT TIME ZONE timezone) AS wall(local)
     WHERE phone = $2`,
    [START, phone, count, repeat],
  );
}
