import type { TaskView } from '../../../common/contracts/tasks.js';
import { inZone, type UserClock } from '../../../common/web/time.js';

const GROUP_NAMES = [
  'Overdue',
  'Today',
  'Later',
  'No date',
  'Waiting for',
  'Goals',
  'Habits',
] as const;
type GroupName = (typeof GROUP_NAMES)[number];

const GROUP_OF_KIND = { waiting: 'Waiting for', goal: 'Goals', habit: 'Habits' } as const;

export interface TaskGroup {
  name: GroupName;
  tasks: TaskView[];
}

/** Worked out once, because a zone look-up for each of 5,000 tasks would be felt. */
interface Today {
  date: string;
  start: number;
  now: number;
  end: number;
}

function todayOn(clock: UserClock): Today {
  const now = inZone(clock.now, clock);
  return {
    date: now.toFormat('yyyy-MM-dd'),
    start: now.startOf('day').toMillis(),
    now: now.toMillis(),
    end: now.endOf('day').toMillis(),
  };
}

function isOverdue({ fullRepeat, dueAt, dueOn, remindedAt }: TaskView, today: Today): boolean {
  // A missed occurrence lapses instead.
  if (fullRepeat) return false;
  if (dueAt) return Date.parse(dueAt) < today.now;
  if (dueOn) return dueOn < today.date;
  return remindedAt !== null && Date.parse(remindedAt) < today.start;
}

function groupOf(task: TaskView, today: Today): GroupName {
  const { remindAt, remindedAt, dueOn } = task;
  if (task.kind !== 'task') return GROUP_OF_KIND[task.kind];
  if (task.paused) return 'Later';
  if (isOverdue(task, today)) return 'Overdue';
  const remindsToday = remindAt !== null && Date.parse(remindAt) <= today.end;
  if (remindedAt || remindsToday || dueOn === today.date) return 'Today';
  return (remindAt ?? dueOn) ? 'Later' : 'No date';
}

/** The open tasks, most pressing first. Those with no date keep their order. No group is empty. */
export function groupTasks(tasks: readonly TaskView[], clock: UserClock): TaskGroup[] {
  const today = todayOn(clock);
  const moment = ({ dueAt, dueOn, remindedAt, remindAt }: TaskView): number => {
    if (dueOn && !dueAt) return today.end + Date.parse(dueOn) - Date.parse(today.date);
    const instant = dueAt ?? remindedAt ?? remindAt;
    return instant ? Date.parse(instant) : Number.MAX_SAFE_INTEGER;
  };
  const placed = tasks
    .map((task) => ({ task, group: groupOf(task, today), at: moment(task) }))
    .sort((one, other) => one.at - other.at);
  return GROUP_NAMES.map((name) => ({
    name,
    tasks: placed.filter(({ group }) => group === name).map(({ task }) => task),
  })).filter((group) => group.tasks.length > 0);
}
