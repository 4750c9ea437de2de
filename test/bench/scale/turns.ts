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
