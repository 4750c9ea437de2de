import type { FiguresOf } from './figures.js';
import { withInstall, type Bench } from './install.js';
import { addUsers, tidy } from './users.js';

const TICKS = 2000;

export function measureIdleTicks({
  serverUrl,
  users,
  progress,
}: Bench): Promise<FiguresOf<'ticks'>> {
  return withInstall(serverUrl, async ({ pool, product }) => {
    const tickAt = async (total: number, already: number) => {
      progress(`idle ticks at ${total} users`);
      await addUsers(pool, 'idle', total - already, { from: already });
      await tidy(pool);
      await product('medianTickMs', TICKS);
      return product('medianTickMs', TICKS);
    };
    const smallIdleTickMs = await tickAt(users / 10, 0);
    const largeIdleTickMs = await tickAt(users * 10, users / 10);
    return { idleTickGrowth: largeIdleTickMs / smallIdleTickMs, smallIdleTickMs, largeIdleTickMs };
  });
}
