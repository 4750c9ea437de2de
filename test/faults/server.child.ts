// The server, started as a live install starts it, but on a clock that the suite sets.
import type { INestApplication } from '@nestjs/common';
import { ReadyMadeConnections } from '../../sandbox/control/ready-made-connections.js';
import { InboundSweep } from '../../server/conversations/inbound-sweep.js';
import { Sweeper } from '../../server/conversations/sweeper.js';
import { Catalogue } from '../../server/integrations/catalogue.js';
import { Connecting } from '../../server/integrations/connecting.js';
import { OnboardingService } from '../../server/onboarding/onboarding.service.js';
import { parseSettings, type Environment, type Settings } from '../../server/platform/settings.js';
import { settingsSchema } from '../../server/settings.js';
import { ProfilesService } from '../../server/profiles/profiles.service.js';
import { startServer } from '../../server/start-server.js';
import { serve } from '../bench/scale/child.js';
import type { Person } from './people.js';
import { productTime, type Pace } from './product-time.js';

let app: INestApplication;
let settings: Settings;
let pace: Pace;

// An ordinary exit can wait for ever to write its log to a parent that has gone.
process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'));

export type ServerCommands = typeof commands;

export const commands = serve({
  async start(given: { environment: Environment; pace: Pace }) {
    pace = given.pace;
    settings = parseSettings(settingsSchema, given.environment);
    app = await startServer({ settings, clock: { now: () => productTime(pace) } });
    return app.getUrl();
  },
  setPace: (to: Pace) => void (pace = to),
  /** Through the services that sign-up itself uses. */
  async signUp({
    phone,
    email,
    timezone,
    tools,
  }: Pick<Person, 'phone' | 'email' | 'timezone' | 'tools'>) {
    const [profiles, onboarding] = [app.get(ProfilesService), app.get(OnboardingService)];
    const identity = { googleId: email, email, name: 'Sam', avatarUrl: null };
    const { id } = await profiles.findOrCreate(identity);
    await onboarding.answer(id, { timezone, timePreference: 'morning' });
    await onboarding.linkVerifiedPhone(id, phone, true);
    await onboarding.finish(id);
    const parts = [profiles, app.get(Catalogue), app.get(Connecting), settings] as const;
    await new ReadyMadeConnections(...parts).connect(id, tools);
  },
  /** What the server's own timers do, for a run that is too short to wait for them. */
  async sweep() {
    await app.get(Sweeper).sweepStranded();
    await app.get(InboundSweep).sweepUpTo(new Date(Date.now() - 1000));
  },
});
