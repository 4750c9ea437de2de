import { z } from 'zod';
import { userText } from '../../../../common/contracts/endpoint.js';
import { toolSchema } from '../../../../common/contracts/integrations.js';

export const RECIPIENTS =
  'Give each recipient as the user did, by name or by address. The app knows their contacts and asks for any address it lacks, so never supply one yourself.';

export const mailboxSchema = toolSchema.extract(['gmail', 'outlook']);
export type Mailbox = z.infer<typeof mailboxSchema>;

/** Each is a name, an address, or a name and then its address. */
export const peopleSchema = z.array(userText.min(1));
export const senderSchema = mailboxSchema
  .nullable()
  .describe('Only if they named the account to send from.');

export const rewordingSchema = z.object({
  message: userText.nullable(),
  append: userText.nullable(),
  swaps: z.array(z.object({ find: userText.min(1), put: userText })),
});
export type Rewording = z.infer<typeof rewordingSchema>;
