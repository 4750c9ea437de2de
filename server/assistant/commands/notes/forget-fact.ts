import { z } from 'zod';
import { sentence } from '../../../language/wording/phrasing.js';
import { MemoryService } from '../../memory/memory.service.js';
import { defineCommand } from '../command.js';

export const forgetFact = defineCommand({
  name: 'forget_fact',
  description: 'Forget a remembered fact that is wrong, or that they ask you to.',
  input: z.object({ factId: z.uuid() }),
  risk: 'irreversible',
  examples: [],
  uses: { memory: MemoryService },
  async run({ factId }, { memory, profile, changed }) {
    const fact = await memory.forget(profile.id, factId);
    if (fact) changed();
    return fact?.text;
  },
  undo: () => "I keep no copy of what I forget. Tell me again, and I'll remember it.",
  describe: () => 'forget one of my notes on you',
  confirm: (fact) => ({
    says: fact ? sentence(`Forgotten: ${fact}`) : 'I had no such note on you.',
  }),
});
