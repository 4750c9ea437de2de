import type { FiguresOf } from './figures.js';
import { withInstall, type Bench, type Install } from './install.js';
import { median, millisecondsFor, percentile } from './statistics.js';
import { addHistory, addTasks, addUsers, tidy } from './users.js';

/** What one user can make the server do. */

const BURST = 150;
const TEXTS_PER_SECOND = 10;

async function medianOf(tries: number, measure: () => Promise<number>): Promise<number> {
  const times: number[] = [];
  while (times.length < tries) times.push(await measure());
  return median(times);
}

async function bursts({ twilio, prepare }: Install, phones: string[], flooders: string[]) {
  const steadily = { phones, perSecond: TEXTS_PER_SECOND };
  await twilio('textFlatOut', { phones, count: 50 * flooders.length, lanes: 4 });
  const quiet = await twilio('textSteadily', { ...steadily, count: 30 * flooders.length });
  const [beside, lengths]: [number[], number[]] = [[], []];
  for (const from of flooders) {
    await prepare();
    const [length, others] = await Promise.all([
      twilio('burstMs', { from, count: BURST }),
      twilio('textSteadily', { ...steadily, count: 600, untilAccepted: BURST }),
    ]);
    lengths.push(length);
    beside.push(...others);
  }
  const [replyP99QuietMs, replyP99BurstMs] = [percentile(quiet, 0.99), percentile(beside, 0.99)];
  const burstP99Ratio = replyP99BurstMs / replyP99QuietMs;
  return { burstP99Ratio, burstMs: median(lengths), replyP99QuietMs, replyP99BurstMs };
}

/** With ten repeats and every day off, over another change of settings. */
async function resumeRatio({ pool, twilio }: Install, from: string, tries: number) {
  await addTasks(pool, from, 10, { repeat: true });
  const [resumes, others]: [number[], number[]] = [[], []];
  while (resumes.length < tries) {
    others.push(await twilio('sayMs', { from, body: 'pause until Friday' }));
    resumes.push(await twilio('sayMs', { from, body: 'resume' }));
  }
  return median(resumes) / median(others);
}

async function upcomingRatio(install: Install, phone: string, repeats: number, tries: number) {
  await addTasks(install.pool, phone, repeats, { repeat: true });
  await install.pool.query("UPDATE profiles SET days_off = '{}' WHERE phone = $1", [phone]);
  const headers = { Cookie: await install.product('cookieFor', phone) };
  const getMs = (path: string) =>
    millisecondsFor(async () => {
      const response = await fetch(install.environment.PUBLIC_URL + path, { headers });
      if (!response.ok) throw new Error(`${path} answered ${response.status}.`);
      await response.text();
    });
  const listMs = await medianOf(tries, () => getMs('/api/tasks'));
  return (await medianOf(tries, () => getMs('/api/upcoming'))) / listMs;
}

/** A list under a time, so that each line is also looked for among the tasks. It is then undone. */
async function longListMs({ pool, twilio }: Install, from: string, size: number, tries: number) {
  await addTasks(pool, from, 4000 * size);
  const lines = Array.from({ length: 200 * size }, (_, n) => `- box${n}`);
  const body = ['remind me at 3pm:', ...lines].join('\n');
  return medianOf(tries, async () => {
    const ms = await twilio('sayMs', { from, body });
    await twilio('sayMs', { from, body: 'undo' });
    return ms;
  });
}

export function measureFloods({ serverUrl, users, progress }: Bench): Promise<FiguresOf<'floods'>> {
  const rounds = Math.ceil(users / 10_000);
  const tries = 2 * rounds + 1;
  return withInstall(serverUrl, async (install) => {
    const { pool } = install;
    const phones = await addUsers(pool, 'talking', 100);
    await addHistory(pool, 'talking', { openTasks: 2, finishedTasks: 3, messages: 9 });
    const heavy = await addUsers(pool, 'veteran', rounds + 5);
    const nextUser = () => heavy.pop() ?? '';
    await tidy(pool);

    progress('bursts');
    const burst = await bursts(install, phones, heavy.splice(0, rounds));
    progress('resume, and what is coming');
    const looks = {
      resumeRatio: await resumeRatio(install, nextUser(), tries),
      upcomingRatio200: await upcomingRatio(install, nextUser(), 200, tries),
      upcomingRatio1000: await upcomingRatio(install, nextUser(), 1000, tries),
    };
    progress('long lists');
    const quarter = await longListMs(install, nextUser(), 0.25, tries);
    const whole = await longListMs(install, nextUser(), 1, tries);
    return { ...burst, ...looks, longListMs: whole, longListGrowth: whole / quarter / 4 };
  });
}
