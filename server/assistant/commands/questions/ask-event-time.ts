import { z } from 'zod';
import type { Pending } from '../../dialogue/pending.js';
import { defineCommand } from '../command.js';
import { quote, reported } from '../reply-part.js';

export const askEventTime = defineCommand({
  name: 'ask_event_time',
  description: 'Ask when something is, that they want warning of and that is not on the list.',
  input: z.object({ title: z.string(), leadMinutes: z.number() }),
  risk: 'talk',
  isInternal: true,
  examples: [],
  run: ({ title, leadMinutes }) => ({ title, leadMinutes }),
  confirm(event, replier) {
    const title = quote(event.title, replier);
    const unasked = `I haven't added ${title}: I need to know when it is.`;
    const pending: Pending = { event };
    return reported(`${title} isn't on your list yet, but I can add it.`, {
      question: { text: 'When is it?', ask: 'time', pending, unasked },
    });
  },
});
