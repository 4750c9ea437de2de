import { subscriptionLink } from '../../../scheduler/wording/links.js';
import { defineCommand, nothing } from '../command.js';

export const cancelSubscription = defineCommand({
  name: 'cancel_subscription',
  description: 'Tell them where to cancel their plan.',
  input: nothing,
  risk: 'talk',
  isInternal: true,
  examples: ['cancel my subscription'],
  run: () => null,
  confirm: (_, replier) => ({
    says: replier.isPaying
      ? `You can cancel your subscription here: ${subscriptionLink(replier)}`
      : `You won't be charged, so there is no subscription to cancel. Your plan is here: ${subscriptionLink(replier)}`,
    isSensitive: true,
  }),
});
