import { z } from 'zod';
import { localDateSchema, type LocalDate } from '../../../../common/contracts/local-time.js';
import { titleSchema } from '../../../../common/contracts/tasks.js';
import { whenIn } from '../../../language/patterns/mentions.js';
import { capture } from '../../../language/patterns/pattern.js';
import { titleFrom } from '../../../language/patterns/title.js';
import type { When } from '../../../language/time/when.js';
import { paragraph, sentence } from '../../../language/wording/phrasing.js';
import { formatDay } from '../../../language/wording/times.js';
import { dateIn } from '../../../platform/local-time.js';
import { nextStepOf } from '../../../tasks/goals.js';
import { TaskChanges } from '../../../tasks/task-changes.js';
import { TasksService } from '../../../tasks/tasks.service.js';
import { UNCHASED } from '../../../tasks/transitions.js';
import { A_GUESS } from '../../dialogue/call.js';
import { defineCommand } from '../command.js';
import { quote, titleOf } from '../reply-part.js';
import { undoTaskChange } from '../tasks/editing.js';
import { listIsFull } from '../tasks/wording.js';
import { askingForStep, countdown, withNextStep } from './wording.js';

const BEFORE_ITS_DATE = /^(?:.*?(?::|\bto) )?(.{5,60}?) (?:by|before) /i;

export const setGoal = defineCommand({
  name: 'set_goal',
  description: 'Set a larger aim that takes several steps, or give one a new date.',
  input: z.object({ title: titleSchema, by: localDateSchema.nullable() }),
  risk: 'reversible',
  examples: ['I want to finish my thesis by March 1', 'my goal is to run a marathon'],
  read({ titles, time, words }, context) {
    // With nothing tagged, it is what stands before the date.
    const title = titleFrom(
      titles[0] ? titles.join(' and ') : (capture(words, BEFORE_ITS_DATE) ?? ''),
    );
    const when = whenIn(time || words, context);
    const by = when?.namesDay ? endOf(when, time) : null;
    const isPlain =
      titles.length > 0 && (by !== null || /\b(?:goal|aim|resolution|i want)/i.test(context.text));
    return title ? { title, by, ...(!isPlain && { confidence: A_GUESS }) } : null;
  },
  uses: { tasks: TasksService, taskChanges: TaskChanges },
  async run({ title, by }, { tasks, taskChanges, profile, changeId, changed, now }) {
    const hasPassed = by !== null && by < dateIn(now, profile.timezone);
    const date = by && !hasPassed && { dueOn: by, dueAt: null };
    const fields = { title, kind: 'goal', progressedAt: now, ...UNCHASED, ...date } as const;
    const goal = await taskChanges.set(profile, changeId, fields);
    if (goal) changed();
    return { goal, hasPassed, step: goal && nextStepOf(goal, await tasks.openFor(profile.id)) };
  },
  undo: undoTaskChange,
  describe: ({ title, by }, describer) =>
    `set the goal ${quote(title, describer)}${by ? ` for ${formatDay(by, dateIn(describer.now, describer.zone))}` : ''}`,
  confirm({ goal, hasPassed, step }, replier) {
    if (!goal) return listIsFull(replier);
    const day = goal.dueOn && formatDay(goal.dueOn, dateIn(replier.now, replier.zone));
    const says = paragraph(
      sentence(
        `Goal set: ${titleOf(goal, replier)}${day ? `, by ${day} (${countdown(goal, replier)})` : ''}`,
      ),
      hasPassed && 'The date you gave has passed, so I left it out.',
    );
    const question = `What's the first step? A list is fine${day ? '' : ', and so is a date to aim for'}.`;
    return step ? withNextStep(says, goal, step, replier) : askingForStep(says, question, goal);
  },
});

/** "By June" is by its start, and "this year" by its end. */
export function endOf({ date, lastDate }: When, words: string): LocalDate {
  return /^(?:by|before) (?!.*\b(?:end|this)\b)/i.test(words) ? date : (lastDate ?? date);
}
