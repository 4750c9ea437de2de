import { z } from 'zod';
import { inflect, paragraph, sentence } from '../../../language/wording/phrasing.js';
import { holdsOutsideTitle } from '../../../tasks/outside-titles.js';
import type { TaskEventType } from '../../../tasks/task-event.entity.js';
import type { TaskEdit } from '../../../tasks/task-history.js';
import type { Task } from '../../../tasks/task.entity.js';
import type { TasksService } from '../../../tasks/tasks.service.js';
import type { Call } from '../../dialogue/call.js';
import type { Using } from '../command.js';
import { mention, reported, withWholeTitles, type Replier, type ReplyPart } from '../reply-part.js';
import { readBack } from './wording.js';

export const taskId = z.uuid();
export const taskIds = z.array(taskId).min(1);

type Editing = Using<{ tasks: typeof TasksService }>;

/** The tasks that a call of any command names. */
export function taskIdsOf(call: Call): string[] {
  const named = call as { taskId?: string; taskIds?: string[]; moves?: { taskId: string }[] };
  return named.taskIds ?? (named.moves ?? [named]).flatMap((each) => each.taskId ?? []);
}

/** An id that is not one of the user's open tasks is left out. */
export async function openTasks(ids: string[], { tasks, profile }: Editing): Promise<Task[]> {
  return (await tasks.byIds(profile.id, ids)).filter(({ status }) => status === 'open');
}

export async function storeEdits(edits: TaskEdit[], context: Editing): Promise<Task[]> {
  if (edits.length > 0) context.changed();
  return context.tasks.apply(context.profile, context.changeId, edits);
}

export async function editTasks(
  ids: string[],
  context: Editing,
  change: (task: Task) => Task,
  type: TaskEventType = 'edited',
): Promise<Task[]> {
  const tasks = await openTasks(ids, context);
  return storeEdits(
    tasks.map((before) => ({ type, before, after: change(before) })),
    context,
  );
}

/** Takes back all that the text did to tasks, so its other task commands find nothing left. */
export async function undoTaskChange(_: object, context: Editing): Promise<ReplyPart | null> {
  const undone = await context.tasks.undo(context.profile, context.changeId);
  return undone && wordUndone(undone, withWholeTitles(context.speaker));
}

export function wordUndone(
  undone: { restored: Task[]; removed: Task[] },
  replier: Replier,
): ReplyPart {
  const { restored, removed } = undone;
  const removal =
    removed.length > 0 && sentence(`Taken off your list: ${mention(removed, replier)}`);
  const lead = paragraph('Undone.', removal);
  const part =
    restored.length > 0
      ? readBack(
          `${lead} ${inflect('Back as [it was|they were]:', restored.length)}`,
          restored,
          replier,
        )
      : reported(lead);
  return { ...part, quotesOutsideText: holdsOutsideTitle(undone) };
}
