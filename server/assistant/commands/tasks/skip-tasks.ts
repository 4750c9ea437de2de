import { z } from 'zod';
import {
  daysSchema,
  weekdaySchema,
  type Days,
  type LocalDate,
  type Weekday,
} from '../../../../common/contracts/local-time.js';
import { MOST_EXCEPTIONS } from '../../../../common/contracts/repeat.js';
import { onOrAfter } from '../../../language/time/calendar.js';
import { joinWithAnd, sentence } from '../../../language/wording/phrasing.js';
import type { Speaker } from '../../../language/wording/speaker.js';
import { formatDay } from '../../../language/wording/times.js';
import { dateIn } from '../../../platform/local-time.js';
import { comingDay } from '../../../tasks/occurrences.js';
import { currentOccurrence } from '../../../tasks/repeats.js';
import type { TaskEdit } from '../../../tasks/task-history.js';
import type { Task } from '../../../tasks/task.entity.js';
import { TasksService } from '../../../tasks/tasks.service.js';
import { skip } from '../../../tasks/transitions.js';
import type { Call } from '../../dialogue/call.js';
import { defineCommand } from '../command.js';
import { mention } from '../reply-part.js';
import { deferTasks } from './defer-tasks.js';
import { storeEdits, taskIds, undoTaskChange } from './editing.js';
import { named, NO_SUCH_TASK, readBack } from './wording.js';

interface Skipped {
  tasks: Task[];
  /** Those that were named, if that was not just the next occurrence. */
  days: Days[];
  refusal?: 'not_then' | 'too_many';
}

export const skipTasks = defineCommand({
  name: 'skip_tasks',
  description: "Skip a repeat's next occurrence, or those on these days.",
  input: z.object({
    taskIds,
    on: daysSchema.nullable().default(null),
    /** Only these days of the week that `on` starts. */
    weekdays: z.array(weekdaySchema).optional(),
  }),
  risk: 'closing',
  examples: ['skip vitamins today'],
  uses: { tasks: TasksService },
  async run({ taskIds: ids, on, weekdays }, context): Promise<Skipped | null> {
    const { profile, now } = context;
    const found = await context.tasks.byIds(profile.id, ids);
    if (!found.some(({ repeat }) => repeat)) {
      // For any other task it means "not now".
      context.followWith([{ command: deferTasks.name, taskIds: ids } as Call]);
      return null;
    }
    const repeats = found.filter(({ repeat, status }) => repeat && status === 'open');
    const days = on ? daysNamed(on, weekdays) : [];
    const edits = repeats.flatMap((before): TaskEdit[] => {
      const own = days.filter((each) => fallsOn(before, each));
      if (on && own.length === 0) return [];
      const after = skip(before, own, profile, now);
      // The record dates a skip by the current occurrence, so a later one is only an edit.
      const isLater =
        own.length > 0 && own.every(({ first }) => first > (before.occurrenceOn ?? first));
      return [{ type: isLater ? 'edited' : 'skipped', before, after }];
    });
    if (edits.length === 0) return { tasks: repeats, days, refusal: 'not_then' };
    if (edits.some(({ after }) => (after.repeat?.cadence.except?.length ?? 0) > MOST_EXCEPTIONS))
      return { tasks: repeats, days, refusal: 'too_many' };
    const isNextOnly =
      edits.every(({ type, before }) => type === 'skipped' && !before?.repeat?.currentTime) &&
      days.length <= 1 &&
      on?.first === on?.last;
    return { tasks: await storeEdits(edits, context), days: isNextOnly ? [] : days };
  },
  undo: undoTaskChange,
  describe: ({ on }, describer) =>
    `skip ${named(describer)} ${on ? `on ${inWords([on], describer)}` : 'this time'}`,
  confirm(result, replier) {
    if (!result) return [];
    const { tasks, days, refusal } = result;
    if (tasks.length === 0) return NO_SUCH_TASK;
    const when = inWords(days, replier);
    const refusals = {
      not_then: `There's none to skip on ${when}, so nothing changed:`,
      too_many: `I can hold ${MOST_EXCEPTIONS} skips ahead for a repeat, so nothing changed:`,
    };
    if (refusal) return readBack(refusals[refusal], tasks, replier);

    const open = tasks.filter(({ closedAt }) => !closedAt);
    const ended = tasks.filter(({ closedAt }) => closedAt);
    const says = sentence(
      `Skipped. That was the last one, so it's off your list: ${mention(ended, replier)}`,
    );
    return [
      ...(open.length > 0
        ? [readBack(`Skipping ${when || 'just this once'}:`, open, replier)]
        : []),
      ...(ended.length > 0 ? [{ says, about: ended, tasks: ended }] : []),
    ];
  },
});

function daysNamed(on: Days, weekdays?: Weekday[]): Days[] {
  const dates = weekdays?.map((weekday) => onOrAfter(on.first, weekday)).sort();
  return dates?.map((date) => ({ first: date, last: date })) ?? [on];
}

function fallsOn(task: Task, { first, last }: Days): boolean {
  const current = currentOccurrence(task);
  const day = current && comingDay(current, first);
  return day !== null && day <= last;
}

function inWords(days: readonly Days[], { now, zone }: Speaker): string {
  const format = (date: LocalDate): string => formatDay(date, dateIn(now, zone));
  return joinWithAnd(
    days.map(({ first, last }) =>
      first === last ? format(first) : `${format(first)} through ${format(last)}`,
    ),
  );
}
