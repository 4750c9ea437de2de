import {
  spawn,
  spawnSync,
  type ChildProcessWithoutNullStreams,
  type SpawnOptionsWithoutStdio,
} from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { freePort } from './free-port.js';

const DEBIAN_VERSIONS = '/usr/lib/postgresql';
const FOR_TESTS = '-c fsync=off -c full_page_writes=off -c autovacuum=off -c max_connections=300';

// Each script cleans up when its standard input closes. That happens however Jest ends: at the
// end of the run, on Ctrl-C, or on kill -9.
const CLUSTER_SCRIPT = `
  folder=$(mktemp -d /tmp/followthrough-postgres.XXXXXX) || exit
  trap '"$BIN/pg_ctl" stop -D "$folder" -m immediate >/dev/null 2>&1; rm -rf "$folder"' EXIT
  trap exit PIPE TERM
  "$BIN/initdb" -D "$folder" -U postgres -A trust -E UTF8 --no-sync >/dev/null || exit
  while :; do
    "$BIN/pg_ctl" start -w -D "$folder" -l "$folder/log" -o "-h 127.0.0.1 -p $PORT -k '' \
      $OPTIONS" </dev/null >/dev/null ||
      { cat "$folder/log" >&2; exit; }
    echo ready
    read -r mode || exit
    "$BIN/pg_ctl" stop -w -D "$folder" -m "$mode" >/dev/null || exit
  done`;

const COMPOSE_SCRIPT = `
  compose() { docker compose -f docker/compose.test.yml -p "followthrough-test-$PORT" "$@"; }
  trap 'compose down --volumes >/dev/null 2>&1' EXIT
  trap exit PIPE TERM
  compose up --wait >&2 || exit
  echo ready
  read -r _`;

interface PostgresServer {
  /** Gives its URL. */
  start(): Promise<string>;
  stop(): Promise<void>;
}

interface PrivateCluster extends PostgresServer {
  /** The modes are pg_ctl's, in which `immediate` is a crash. */
  restart(mode: string): Promise<void>;
}

function outputOf(command: string, ...args: string[]): string | null {
  const result = spawnSync(command, args, { encoding: 'utf8', timeout: 10_000 });
  return result.status === 0 ? result.stdout.trim() : null;
}

function hasServer(folder: string): boolean {
  return (
    folder !== '' &&
    ['initdb', 'pg_ctl', 'postgres', 'pg_dump', 'pg_restore'].every((name) =>
      existsSync(join(folder, name)),
    )
  );
}

export function findBinaries(): string | undefined {
  const debian = (existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS) : [])
    .sort((a, b) => Number(b) - Number(a))
    .map((version) => join(DEBIAN_VERSIONS, version, 'bin'));
  const onPath = (process.env.PATH ?? '').split(delimiter);
  return [...onPath, outputOf('pg_config', '--bindir') ?? '', ...debian].find(hasServer);
}

/** PostgreSQL refuses to run as root. */
function unprivilegedAccount(): { uid?: number; gid?: number } {
  if (process.getuid?.() !== 0) return {};
  const name = outputOf('id', '-u', 'postgres') ? 'postgres' : 'nobody';
  return { uid: Number(outputOf('id', '-u', name)), gid: Number(outputOf('id', '-g', name)) };
}

function scriptedServer(
  script: string,
  { env, ...options }: SpawnOptionsWithoutStdio,
): PrivateCluster {
  let shell: ChildProcessWithoutNullStreams | undefined;
  let ended: Promise<unknown> = Promise.resolve();
  let errors = '';
  const ready = async (): Promise<void> => {
    const said =
      shell && (await Promise.race([once(shell.stdout, 'data'), ended.then(() => null)]));
    if (!said) throw new Error(`The test database did not start: ${errors}`);
  };
  return {
    async start() {
      const port = await freePort();
      // Detached, so that Ctrl-C does not interrupt the script's own clean-up.
      shell = spawn('sh', ['-c', script], {
        ...options,
        env: { ...env, PORT: String(port) },
        detached: true,
      });
      shell.stderr.on('data', (chunk) => (errors += String(chunk)));
      ended = once(shell, 'close');
      await ready();
      return `postgresql://postgres@127.0.0.1:${port}/postgres`;
    },
    restart(mode) {
      shell?.stdin.write(`${mode}\n`);
      return ready();
    },
    async stop() {
      shell?.stdin.end();
      await ended;
    },
  };
}

/** A cluster from installed binaries, not yet started, or null if there are none. */
export function privateCluster(options: string): PrivateCluster | null {
  const binaries = process.platform !== 'win32' && findBinaries();
  if (!binaries) return null;
  const locale = process.platform === 'darwin' ? 'en_US.UTF-8' : 'C.UTF-8';
  const env = {
    PATH: process.env.PATH,
    BIN: binaries,
    OPTIONS: options,
    LC_ALL: locale,
    TZ: 'UTC',
  };
  return scriptedServer(CLUSTER_SCRIPT, { env, cwd: '/', ...unprivilegedAccount() });
}

/**
 * The PostgreSQL server for this run, not yet started, or null if PGlite must do.
 * `TEST_DATABASE_URL=pglite` chooses PGlite on a machine that has both.
 */
export function findPostgres(options = FOR_TESTS): PostgresServer | null {
  const given = process.env.TEST_DATABASE_URL;
  if (given === 'pglite') return null;
  if (given) return { start: () => Promise.resolve(given), stop: () => Promise.resolve() };
  if (process.platform === 'win32') return null;

  const cluster = privateCluster(options);
  if (cluster) return cluster;
  if (outputOf('docker', 'compose', 'version') && outputOf('docker', 'info')) {
    return scriptedServer(COMPOSE_SCRIPT, { env: { ...process.env } });
  }
  return null;
}
