// `npm run rehearse`: installs the last commit as others will. It needs the registry, and minutes.
import { exec } from 'node:child_process';
import { existsSync } from 'node:fs';
import { chmod, cp, mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { promisify } from 'node:util';
import { startInstall } from '../roles/install.js';
import { eventually } from '../../support/eventually.js';
import { SandboxClient } from '../../support/sandbox-client.js';
import { createLauncher } from './launcher.js';

const PATIENCE_MS = 900_000;
/** Without what `npm run` and Jest hand down, which would steer the installs. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(NODE_ENV|npm_config_local_prefix|npm_package.*)$/.test(name),
  ),
);
let scratch: string;

async function run(command: string, cwd: string) {
  const options = { cwd, env, maxBuffer: Infinity, timeout: PATIENCE_MS };
  return (await promisify(exec)(command, options)).stdout.trim();
}

async function folder(name: string) {
  await mkdir(join(scratch, name));
  return join(scratch, name);
}

async function clone(name: string) {
  await run(`git clone --quiet . "${join(scratch, name)}"`, process.cwd());
  return join(scratch, name);
}

async function expectApps(client: SandboxClient, paths: string[]) {
  for (const path of paths) {
    const script = /src="([^"]*assets[^"]*\.js)"/.exec((await client.request('GET', path)).body)[1];
    const { status, headers } = await client.request('GET', script);
    expect([status, headers.get('Content-Type')]).toEqual([
      200,
      expect.stringContaining('javascript'),
    ]);
  }
}

/** Carries out the Dockerfile with a folder for each stage, and gives the last. */
async function buildImage(context: string) {
  let stage = '';
  for (const line of (await readFile(join(context, 'docker/Dockerfile'), 'utf8')).split('\n')) {
    const [instruction, ...words] = line.split(' ');
    if (instruction === 'FROM') stage = await folder(words.at(-1));
    if (instruction === 'RUN') await run(words.join(' '), stage);
    if (instruction !== 'COPY') continue;
    const from = words[0].startsWith('--from=')
      ? join(scratch, words.shift().slice('--from='.length))
      : context;
    const to = words.pop();
    for (const source of words) {
      const target = join(stage, to, to.endsWith('/') ? basename(source) : '');
      await cp(join(from, source.replace('/app/', '')), target, {
        recursive: true,
        verbatimSymlinks: true,
      });
    }
  }
  return stage;
}

beforeAll(async () => {
  scratch = await mkdtemp(join(tmpdir(), 'followthrough-rehearsal-'));
  await chmod(scratch, 0o755);
});
afterAll(() => rm(scratch, { recursive: true, force: true }), PATIENCE_MS);

it.each([
  ['tarball', async (source) => join(source, await run('npm pack --silent', source))],
  ['git', (source) => `git+file://${source}`],
])(
  'runs the sandbox when installed from %s',
  async (name, locate) => {
    const home = await folder(`${name}-user`);
    await writeFile(join(home, 'package.json'), '{}');
    await run(`npm install --no-audit --no-fund "${await locate(await clone(name))}"`, home);

    const launcher = await createLauncher(['npx', '--no-install', 'followthrough'], { cwd: home });
    const started = launcher.launch({ PATH: env.PATH, HOME: env.HOME, PORT: '0' });
    try {
      const client = new SandboxClient(await started.address());
      await expectApps(client, ['/', '/admin/', '/sandbox/']);
      const user = await client.newUser({ admin: true });
      expect(await user.says('remind me to feed Miso tomorrow at 3')).toContain('Miso');
      expect((await user.api('GET', '/api/admin/profiles')).status).toBe(200);
    } finally {
      // The whole group, since npx does not pass a signal through its shell.
      process.kill(-started.pid, 'SIGTERM');
      await launcher.cleanUp();
    }
  },
  PATIENCE_MS,
);

it(
  "runs a live install from the image's files, as a user who is not root",
  async () => {
    const cwd = await buildImage(await clone('context'));
    expect(existsSync(join(cwd, 'node_modules/jest'))).toBe(false);
    const user = process.getuid() === 0 ? { uid: 1000, gid: 1000 } : {};
    const install = await startInstall([process.execPath, 'dist/server/main.js'], { cwd, ...user });
    try {
      const { web, worker, twilio } = install;
      expect(await install.command('migrate')).toMatchObject({ code: 0 });
      expect(await install.command('doctor')).toMatchObject({ code: 0 });
      await expectApps(web.client, ['/', '/admin/']);
      expect(await web.status('/sandbox/api/state')).toBe(404);
      const { phone, says } = await install.signUp();
      await says('remind me to feed Miso tomorrow at 3');
      await eventually(() => expect(twilio.textsTo(phone).at(-1).body).toContain('Miso'));
      for (const each of [web, worker])
        expect(await each.stop('SIGTERM')).toMatchObject({ code: 0 });
    } finally {
      await install.stop();
    }
  },
  PATIENCE_MS,
);
