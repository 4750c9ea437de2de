import { z } from 'zod';
import { titleSchema } from '../../../../common/contracts/tasks.js';
import { draftOne } from '../../../language/patterns/draft.js';
import { core, normalise } from '../../../language/patterns/normalise.js';
import { opening, peel } from '../../../language/patterns/pattern.js';
import type { TaskDraft } from '../../../language/patterns/reading.js';
import type { Moment } from '../../../language/time/when.js';
import { timingSchema } from '../../../language/timing.js';
import { inflect, joinWithAnd, paragraph } from '../../../language/wording/phrasing.js';
import { TaskChanges } from '../../../tasks/task-changes.js';
import { TasksService } from '../../../tasks/tasks.service.js';
import { defineCommand } from '../command.js';
import { askingToRun, quote, titleOf, type ReplyPart } from '../reply-part.js';
import { openTasks, taskId, undoTaskChange } from '../tasks/editing.js';
import {
  listIsFull,
  named,
  NO_SUCH_TASK,
  readBack,
  timeHasPassed,
  whenInWords,
} from '../tasks/wording.js';
import { goalMeant } from './goal-meant.js';

const BETWEEN_STEPS = /\s*(?:\n|;|,? (?:and )?then |,(?: and)? |(?:^| )\d[.)] )\s*/i;
const LEAD_IN = opening`[-*•]|(?:i (?:guess|think|could|can|will)|i'll|probably|maybe|first(?: step(?: is| would be)?)?|next|then|finally)(?: to)?`;

export const addSteps = defineCommand({
  name: 'add_steps',
  description:
    'Add steps to a goal. If they have none in mind, propose three to five dated ones with areYourIdea.',
  input: z.object({
    taskId: taskId.describe('The goal.'),
    steps: z.array(z.object({ title: titleSchema, timing: timingSchema.nullable() })).min(1),
    areYourIdea: z.boolean(),
  }),
  risk: 'reversible',
  examples: [],
  read(heard, context) {
    const goal = goalMeant(heard, context);
    const { titles, time } = heard;
    const given = titles.length === 1 ? time : '';
    const steps = titles
      .map((title) => draftOne(title, context, { given }).draft)
      .filter(({ title }) => title);
    return goal && steps[0] ? { ...goal, steps, areYourIdea: false } : null;
  },
  uses: { tasks: TasksService, taskChanges: TaskChanges },
  async run(input, context) {
    const { taskChanges, profile, changeId, changed } = context;
    const [goal] = await openTasks([input.taskId], context);
    if (goal?.kind !== 'goal') return null;
    if (input.areYourIdea) return { goal, proposed: input };
    const tasks = input.steps.map((step) => ({ ...step, keepOn: false }));
    const additions = await taskChanges.add(profile, changeId, {
      tasks,
      pickedOn: null,
      goalId: goal.id,
    });
    if (additions?.added.length) changed();
    return { goal, additions };
  },
  undo: undoTaskChange,
  describe: ({ steps }, describer) =>
    `add ${joinWithAnd(steps.map(({ title }) => quote(title, describer)))} to the steps for ${named(describer)}`,
  confirm(result, replier) {
    if (!result) return NO_SUCH_TASK;
    const { goal, proposed, additions } = result;
    if (proposed) {
      const lines = proposed.steps.map(
        ({ title, timing }) => `\n- ${title}${timing ? `, ${whenInWords(timing, replier)}` : ''}\n`,
      );
      const call = { ...proposed, command: 'add_steps', areYourIdea: false };
      const says = paragraph(`A plan for ${quote(goal.title, replier)}:`, ...lines);
      return {
        says,
        about: [goal],
        isFinal: true,
        question: askingToRun('Add these steps?', call),
      };
    }
    if (!additions) return listIsFull(replier);
    const steps = [...additions.added, ...additions.repeated];
    const lead = inflect(`[Step|Steps] for ${quote('{goal}', replier)}:`, steps.length).replace(
      '{goal}',
      () => titleOf(goal, replier),
    );
    const part: ReplyPart = { ...readBack(lead, steps, replier, true), impliesTexts: true };
    return [part, ...timeHasPassed(additions.tooLate, replier)];
  },
});

/** The steps in "outline it, then write the intro by Friday". */
export function stepsIn(text: string, moment: Moment): TaskDraft[] {
  return text
    .split(BETWEEN_STEPS)
    .map((words) => draftOne(peel(core(normalise(words)), /^[-*•] ?/, LEAD_IN), moment).draft)
    .filter(({ title }) => title);
}
