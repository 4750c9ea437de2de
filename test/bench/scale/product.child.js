// The built server, started as a live install starts it, but with a clock that can be set.
import { keepHeapSmall } from '../../../dist/server/platform/heap.js';
import { Queue } from '../../../dist/server/platform/queue/queue.js';
import { parseSettings, settingsSchema } from '../../../dist/server/platform/settings.js';
import { ProfilesService } from '../../../dist/server/profiles/profiles.service.js';
import { Scheduler } from '../../../dist/server/scheduler/scheduler.js';
import { startServer } from '../../../dist/server/start-server.js';
import { serve } from './child.js';
import { median, millisecondsFor } from './statistics.js';

let app;
let ahead = 0;
const clock = { now: () => new Date(Date.now() + ahead) };
const setClock = (to) => void (ahead = Date.parse(to) - Date.now());

serve({
  async start({ environment, now }) {
    setClock(now);
    keepHeapSmall();
    app = await startServer({ settings: parseSettings(settingsSchema, environment), clock });
    const identity = { googleId: 'model', name: 'Sam', email: null, avatarUrl: null };
    await app.get(ProfilesService).findOrCreate(identity);
  },
  /** Ticks at once, so that no measurement includes the wait for the next second. */
  setClock(to) {
    setClock(to);
    void app.get(Scheduler).tick();
  },
  async settle() {
    await app.get(Scheduler).tick();
    await app.get(Queue).idle();
  },
  async medianTickMs(ticks) {
    const times = [];
    while (times.length < ticks) times.push(await millisecondsFor(() => app.get(Scheduler).tick()));
    return median(times);
  },
  peakRssMb: () => process.resourceUsage().maxRSS / 1024,
});
