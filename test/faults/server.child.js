// The built server, started as a live install starts it, but on a clock that the suite sets.
import { ReadyMadeConnections } from '../../dist/sandbox/control/ready-made-connections.js';
import { InboundSweep } from '../../dist/server/conversations/inbound-sweep.js';
import { Sweeper } from '../../dist/server/conversations/sweeper.js';
import { Catalogue } from '../../dist/server/integrations/catalogue.js';
import { Connecting } from '../../dist/server/integrations/connecting.js';
import { OnboardingService } from '../../dist/server/onboarding/onboarding.service.js';
import { parseSettings, settingsSchema } from '../../dist/server/platform/settings.js';
import { ProfilesService } from '../../dist/server/profiles/profiles.service.js';
import { startServer } from '../../dist/server/start-server.js';
import { serve } from '../bench/scale/child.js';
import { productTime } from './product-time.js';

let app;
let settings;
let pace;

// An ordinary exit can wait for ever to write its log to a parent that has gone.
process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'));

serve({
  async start(given) {
    pace = given.pace;
    settings = parseSettings(settingsSchema, given.environment);
    app = await startServer({ settings, clock: { now: () => productTime(pace) } });
    return app.getUrl();
  },
  setPace: (to) => void (pace = to),
  /** Through the services that sign-up itself uses. */
  async signUp({ phone, email, timezone, tools }) {
    const [profiles, onboarding] = [app.get(ProfilesService), app.get(OnboardingService)];
    const identity = { googleId: email, email, name: 'Sam', avatarUrl: null };
    const { id } = await profiles.findOrCreate(identity);
    await onboarding.answer(id, { timezone, timePreference: 'morning' });
    await onboarding.linkVerifiedPhone(id, phone, true);
    await onboarding.finish(id);
    const parts = [profiles, app.get(Catalogue), app.get(Connecting), settings];
    await new ReadyMadeConnections(...parts).connect(id, tools);
  },
  /** What the server's own timers do, for a run that is too short to wait for them. */
  async sweep() {
    await app.get(Sweeper).sweepStranded();
    await app.get(InboundSweep).sweepUpTo(new Date(Date.now() - 1000));
  },
});
