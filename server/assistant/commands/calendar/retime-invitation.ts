import { z } from 'zod';
import { asWorded, defineCommand } from '../command.js';
import { EventChanges, undoEventChange } from './event-changes.js';
import { changeInWords, moveSchema } from './inputs.js';

export const retimeInvitation = defineCommand({
  name: 'retime_invitation',
  description: 'Give another time to an invitation or a move that is waiting for SEND.',
  input: z.object({ draftId: z.uuid(), change: moveSchema }),
  risk: 'reversible',
  tool: 'calendar',
  isInternal: true,
  examples: [],
  uses: { changes: EventChanges },
  run: ({ draftId, change }, context) => context.changes.retimeDraft(draftId, change, context),
  undo: undoEventChange,
  describe: ({ change }, speaker) => changeInWords('that invitation', change, speaker),
  confirm: asWorded,
});
