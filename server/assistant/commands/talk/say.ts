import { z } from 'zod';
import { asWorded, defineCommand, type CallOf } from '../command.js';
import { reported, type ReplyPart } from '../reply-part.js';

export const say = defineCommand({
  name: 'say',
  description: 'Say, or ask again, what a reader has worded.',
  input: z.object({ part: z.custom<ReplyPart>() }),
  risk: 'talk',
  isInternal: true,
  examples: [],
  run: ({ part }) => part,
  confirm: asWorded,
});

export function saying(words: string | ReplyPart): CallOf<typeof say> {
  return { command: 'say', part: typeof words === 'string' ? reported(words) : words };
}
