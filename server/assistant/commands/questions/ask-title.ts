import { z } from 'zod';
import { timingSchema } from '../../../language/timing.js';
import type { Pending } from '../../dialogue/pending.js';
import { defineCommand } from '../command.js';
import { reported } from '../reply-part.js';

export const askTitle = defineCommand({
  name: 'ask_title',
  description: 'Ask what a reminder is for, when they gave only its time.',
  input: z.object({ timing: timingSchema.nullable(), keepOn: z.boolean() }),
  risk: 'talk',
  isInternal: true,
  examples: ['set a reminder'],
  run: ({ timing, keepOn }) => ({ timing, keepOn }),
  confirm: (draft) =>
    reported('', {
      question: {
        text: 'What should I remind you about?',
        ask: 'title',
        pending: { draft } satisfies Pending,
        unasked: "One reminder didn't say what it was for, so I haven't set it.",
      },
      impliesTexts: true,
    }),
});
