import { z } from 'zod';
import { PROVIDERS } from './integrations/providers/providers.js';
import { coreSettingsSchema } from './platform/settings.js';

/** Every setting of a live install. */
export const settingsSchema = z.object({
  ...coreSettingsSchema.shape,
  ...Object.fromEntries(PROVIDERS.flatMap(({ settings }) => Object.entries(settings))),
});
