import { z } from 'zod';
import { factTextSchema } from '../../../../common/contracts/memory.js';
import { sentence } from '../../../language/wording/phrasing.js';
import { MemoryService } from '../../memory/memory.service.js';
import { defineCommand } from '../command.js';
import { quote, reported } from '../reply-part.js';

export const rememberFact = defineCommand({
  name: 'remember_fact',
  description: 'Keep a lasting fact about them, such as "works nights". Never a thing to do.',
  input: z.object({ text: factTextSchema }),
  risk: 'reversible',
  examples: [],
  uses: { memory: MemoryService },
  async run({ text }, { memory, profile, changed }) {
    const fact = await memory.remember(profile.id, text);
    changed({ id: fact.id });
    return fact.text;
  },
  async undo({ id }: { id: string }, { memory, profile }) {
    await memory.forget(profile.id, id);
    return reported("Undone. I won't remember that.");
  },
  describe: ({ text }, describer) => `remember ${quote(text, describer)}`,
  confirm: (fact) => ({ says: sentence(`I'll remember: ${fact}`) }),
});
