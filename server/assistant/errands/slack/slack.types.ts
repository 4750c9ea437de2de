import { z } from 'zod';
import { userText } from '../../../../common/contracts/endpoint.js';
import { errandType } from '../errand-type.js';
import { REVISE_EMAIL } from '../mail/mail.types.js';
import { sharingSchema } from './recap.js';

const LONGEST_NAME = 100;

const to = userText
  .min(1)
  .max(LONGEST_NAME)
  .describe('A #channel or a person, as the user gave it. The app looks it up.');

export const DRAFT_SLACK_MESSAGE = errandType({
  schema: z.object({ action: z.literal('draft_slack_message'), to, message: userText.min(1) }),
  effect: 'change',
  needs: 'chat',
  description:
    'Draft a Slack message, which the app shows them. You cannot send it: only their own SEND can. Write message in their voice, as plain text, with no fact that they did not give.',
  inWords: (errand) => `draft a Slack message to ${errand.to}`,
});

export const REVISE_SLACK_MESSAGE = errandType({
  schema: REVISE_EMAIL.schema
    .pick({ draftId: true, message: true, append: true, swaps: true })
    .extend({ action: z.literal('revise_slack_message'), to: to.nullable() }),
  effect: 'change',
  needs: 'chat',
  description:
    'Change their newest Slack draft, which the app then shows again. Leave draftId null, and null or empty whatever stays.',
  inWords: () => 'change your Slack draft',
});

export const OFFER_RECAP = errandType({
  schema: z.object({
    action: z.literal('offer_recap_sharing'),
    to: to.nullable(),
    withTitles: z.boolean().describe('Only if they ask to name their tasks.'),
  }),
  effect: 'change',
  needs: 'chat',
  description:
    'Show them an example of their weekly recap as it would be posted on Slack each Sunday. Only their own YES starts it. With to null, it goes where it goes now.',
  inWords: () => 'show you an example of your shared recap',
});

/** It has no description, so no model is offered it, or can propose it in a question. */
export const START_RECAP = errandType({
  schema: z.object({ action: z.literal('start_recap_sharing'), sharing: sharingSchema }),
  effect: 'change',
  needs: null,
  description: null,
  inWords: () => 'start sharing your weekly recap',
});

export const MANAGE_RECAP = errandType({
  schema: z.object({ action: z.literal('manage_recap_sharing'), how: z.enum(['show', 'stop']) }),
  effect: 'change',
  needs: 'chat',
  description: 'Tell them where on Slack their weekly recap goes, or stop sharing it.',
  inWords: ({ how }) => `${how === 'stop' ? 'stop sharing' : 'check who gets'} your weekly recap`,
});

export const SLACK_ERRANDS = [
  DRAFT_SLACK_MESSAGE,
  REVISE_SLACK_MESSAGE,
  OFFER_RECAP,
  START_RECAP,
  MANAGE_RECAP,
] as const;

/** The errands that name a channel or a person. */
export const addressedSchema = z.union([
  DRAFT_SLACK_MESSAGE.schema,
  REVISE_SLACK_MESSAGE.schema,
  OFFER_RECAP.schema,
]);
export type Addressed = z.infer<typeof addressedSchema>;
