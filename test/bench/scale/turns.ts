import type { FiguresOf } from './figures.js';
import { bareTransactionsPerSecond } from './floors.js';
import { withInstall, type Bench } from './install.js';
import { median } from './statistics.js';
import { addHistory, addUsers, tidy } from './users.js';

const TURNS_COMPARED = 300;

export function measureInbound({
  serverUrl,
  users,
  progress,
}: Bench): Promise<FiguresOf<'inbound'>> {
  return withInstall(serverUrl, async (install) => {
    const { pool, twilio } = install;
    const phones = await addUsers(pool, 'talking', users / 50);
    await addHistory(pool, 'talking', { openTasks: 2, finishedTasks: 3, messages: 9 });
    await tidy(pool);
    progress('bare transactions');
    const bare = await bareTransactionsPerSecond(install);
    progress('inbound texts');
    // Far fewer than the people, since two texts from one person at once get only one reply.
    const lanes = Math.min(256, Math.ceil(phones.length / 7));
    await twilio('textFlatOut', { phones, count: phones.length, lanes });
    const rate = await twilio('textFlatOut', { phones, count: 5 * phones.length, lanes });
    return { inboundRatio: rate / bare, inboundPerSecond: rate, bareTransactionsPerSecond: bare };
  });
}

export function measureHistory({ serverUrl, progress }: Bench): Promise<FiguresOf<'history'>> {
  return withInstall(serverUrl, async ({ pool, twilio }) => {
    progress('a long history');
    const [veteran = ''] = await addUsers(pool, 'veteran', 1);
    const [newcomer = ''] = await addUsers(pool, 'talking', 1000);
    await addHistory(pool, 'veteran', { openTasks: 2, finishedTasks: 5000, messages: 50_000 });
    await addHistory(pool, 'talking', { openTasks: 2, finishedTasks: 0, messages: 0 });
    await tidy(pool);

    const [long, short]: [number[], number[]] = [[], []];
    while (long.length < TURNS_COMPARED) {
      long.push(await twilio('exchangeMs', veteran));
      short.push(await twilio('exchangeMs', newcomer));
    }
    const [veteranTurnMs, newUserTurnMs] = [median(long), median(short)];
    return { historyGrowth: veteranTurnMs / newUserTurnMs, veteranTurnMs, newUserTurnMs };
  });
}
/** The same move, as the exact grammar takes it and as only the local reader does. */
const EXACT = (hour: number) => `move it to ${hour}pm`;
const CHATTY = (hour: number) =>
  `ugh today got away from me, can we push the vet one to ${hour}pm?`;
const LONGEST = 'called the vet and then, well, no wait, maybe friday at 3 or not. '
  .repeat(25)
  .slice(0, 1600);
const LONGEST_TEXTS = 20;

export function measureReader({ serverUrl, progress }: Bench): Promise<FiguresOf<'reader'>> {
  return withInstall(serverUrl, async ({ pool, twilio }) => {
    progress('the local reader');
    const phones = await addUsers(pool, 'talking', TURNS_COMPARED);
    const say = (from: string, body: string) => twilio('sayMs', { from, body });
    const [exact, local]: [number[], number[]] = [[], []];
    for (const from of phones) {
      await say(from, 'remind me today at 3pm to call the vet');
      exact.push(await say(from, EXACT(4)));
      local.push(await say(from, CHATTY(5)));
    }

    const [longest, beside]: [number[], number[]] = [[], []];
    for (let at = 0; at < 2 * LONGEST_TEXTS; at += 2) {
      const [one = '', other = ''] = phones.slice(at);
      const [long, short] = await Promise.all([say(one, LONGEST), say(other, EXACT(6))]);
      longest.push(long);
      beside.push(short);
    }
    const [localTurnMs, exactTurnMs] = [median(local), median(exact)];
    return {
      localExtraMs: localTurnMs - exactTurnMs,
      localTurnMs,
      exactTurnMs,
      longestTextMs: median(longest),
      besideLongestMs: median(beside),
    };
  });
}
