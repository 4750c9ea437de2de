import { tokenise } from '../../../language/learning/tokens.js';
import { anywhere } from '../../../language/patterns/pattern.js';
import type { Reading, Target, TaskDraft } from '../../../language/patterns/reading.js';
import { OPENS_WITH_ACTION } from '../../../language/patterns/vocabulary.js';
import { stepsIn } from '../../commands/goals/add-steps.js';
import { endOf } from '../../commands/goals/set-goal.js';
import type { CommandCall } from '../../commands/registry.js';
import { openWithIds, type TurnContext } from '../../dialogue/turn-context.js';
import { guessed, type Interpretation } from '../interpretation.js';
import { isAsking } from './answers.js';
import { isShrug, soundsLikeTask } from './cues.js';
import { isSure } from './meaning.js';

/** "Remind me at 3 to call Dana" is a task of its own, whatever we have just asked. */
const STANDS_ALONE = anywhere`remind\w*|add|appointment|every|also|btw`;

/** Reads a text as the answer to "What's the first step?". */
export function readSteps(reading: Reading, context: TurnContext): Interpretation | null {
  const { text, prompts } = context;
  const [goal] = isAsking('step', reading, context)
    ? openWithIds(prompts[0]?.taskIds ?? [], context)
    : [];
  if (!goal || prompts[0]?.ask !== 'step' || STANDS_ALONE.test(text) || text.trim().endsWith('?'))
    return null;
  if (isShrug(text))
    return {
      intent: 'ask_step',
      commands: [{ command: 'ask_step', taskId: goal.id }],
      needsModel: true,
    };

  const [request] = reading.requests;
  if (reading.parts.length === 1 && request.intent === 'time_only' && request.when.namesDay) {
    const by = endOf(request.when, text);
    return { intent: 'set_goal', commands: [{ command: 'set_goal', title: goal.title, by }] };
  }
  const steps = stepsIn(text, context);
  const isOtherRequest = reading.parts.some(
    (part) =>
      isSure(part) &&
      !['add_task', 'other', 'ack'].includes(part.request.intent) &&
      !('target' in part.request && mayBeStep(part.request, steps)),
  );
  const areDeeds = steps.every(
    (step) => OPENS_WITH_ACTION.test(step.title) || isInfinitive(step.title),
  );
  const [only] = steps;
  if (
    !only ||
    isOtherRequest ||
    !(areDeeds || steps.every((step) => soundsLikeTask(step, step.title)))
  )
    return null;
  const call: CommandCall = { command: 'add_steps', taskId: goal.id, steps, areYourIdea: false };
  return { intent: 'add_steps', commands: [areDeeds ? call : guessed(call)], needsModel: true };
}

/** "Read three papers" and "finish chapter one" can look like reports, of something that is not on the list. */
function mayBeStep({ target }: { target: Target }, steps: readonly TaskDraft[]): boolean {
  return target.by === 'words' && steps.every(({ title }) => OPENS_WITH_ACTION.test(title));
}

function isInfinitive(title: string): boolean {
  const [verb, object] = tokenise(title);
  return verb?.kind === 'Infinitive' && object !== undefined;
}
