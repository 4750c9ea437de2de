import { z } from 'zod';
import { asWorded, defineCommand } from '../command.js';
import { EventChanges, undoEventChange } from './event-changes.js';
import { changeInWords, changeSchema, eventRefSchema } from './inputs.js';

export const changeChosenEvent = defineCommand({
  name: 'change_chosen_event',
  description: 'Change the event that they picked, or that we last spoke of.',
  input: z.object({ event: eventRefSchema, change: changeSchema, isConfirmed: z.boolean() }),
  risk: 'reversible',
  tool: 'calendar',
  isInternal: true,
  examples: [],
  uses: { changes: EventChanges },
  run: ({ event, change, isConfirmed }, context) =>
    context.changes.applyTo(event, change, context, isConfirmed),
  undo: undoEventChange,
  describe: ({ change }, speaker) => changeInWords('that event', change, speaker),
  confirm: asWorded,
});
