import { z } from 'zod';
import { defineCommand } from '../command.js';
import { quote } from '../reply-part.js';
import { NO_SUCH_TASK } from '../tasks/wording.js';

export const taskNotFound = defineCommand({
  name: 'task_not_found',
  description: 'Say that no open task fits these words, or with null that none was pointed at.',
  input: z.object({ words: z.string().nullable() }),
  risk: 'talk',
  isInternal: true,
  examples: [],
  run: ({ words }) => words,
  confirm: (words, replier) =>
    words
      ? {
          says: `I can't find ${quote(words, replier)} on your list. Say "list" to see what's there.`,
        }
      : NO_SUCH_TASK,
});
