import type { ActionOf } from '../actions/action.js';
import { onlyNamed } from '../../language/match-title.js';
import type { TaskDraft } from '../../language/patterns/reading.js';
import { OPENS_WITH_ACTION } from '../../language/patterns/vocabulary.js';
import { ifConfirmed, type Pending } from './pending.js';
import type { Situation, Step } from './situation.js';

export function stepsToAdd(
  drafts: readonly TaskDraft[],
  isSure: boolean,
  situation: Situation,
): Step[] {
  const tasks = drafts.filter(({ title }) => title).map((one) => underKnownTitle(one, situation));
  const untitled = drafts.find(({ title }) => !title);
  const steps: Step[] = [];
  if (tasks.length > 0) steps.push(isSure ? adding(tasks) : offerToAdd(tasks));
  if (untitled) steps.push({ type: 'ask_title', pending: { draft: untitled } satisfies Pending });
  return steps;
}

export function adding(tasks: TaskDraft[], pickedOn: string | null = null): ActionOf<'add_tasks'> {
  return { action: 'add_tasks', tasks, pickedOn };
}

export function offerToAdd(tasks: TaskDraft[], pickedOn: string | null = null): Step {
  const title = tasks.map((task) => task.title).join(', ');
  return { type: 'confirm_add', title, pending: ifConfirmed(adding(tasks, pickedOn)) };
}

/** "Remind me about the bank at 4" is about "call the bank", if that has no reminder to come. */
function underKnownTitle(draft: TaskDraft, { openTasks }: Situation): TaskDraft {
  if (draft.timing?.meaning !== 'reminder' || OPENS_WITH_ACTION.test(draft.title)) return draft;
  const [task, another] = onlyNamed(draft.title, openTasks);
  return !task || another || task.remindAt || task.repeat ? draft : { ...draft, title: task.title };
}
