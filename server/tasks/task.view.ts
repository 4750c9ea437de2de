import { asSimple, type Repeat } from '../../common/contracts/repeat.js';
import type { TaskView } from '../../common/contracts/tasks.js';
import type { Profile } from '../profiles/profile.entity.js';
import { isDose } from './doses.js';
import { ridesInCheckIn } from './schedule.js';
import type { Task } from './task.entity.js';
import { nextReminderAt } from './transitions.js';

export function viewTask(task: Task, profile: Profile): TaskView {
  return {
    id: task.id,
    title: task.title,
    kind: task.kind,
    goalId: task.goalId,
    weeklyTarget: task.weeklyTarget,
    waitingOn: task.waitingOn,
    isDose: isDose(task),
    focusUntil:
      task.followUpStep === 'check_back' ? (task.followUpAt?.toISOString() ?? null) : null,
    status: task.status === 'paused' ? 'open' : task.status,
    remindAt: nextReminderAt(task, profile)?.toISOString() ?? null,
    ridesInCheckIn: ridesInCheckIn(task),
    remindedAt: task.remindedAt?.toISOString() ?? null,
    dueOn: task.dueOn,
    dueAt: task.dueAt?.toISOString() ?? null,
    isAppointment: task.isAppointment,
    repeat: task.repeat && simpleRepeat(task.repeat),
    fullRepeat: task.repeat,
    paused: task.status === 'paused',
    source: task.source,
    createdAt: task.createdAt.toISOString(),
    closedAt: task.closedAt?.toISOString() ?? null,
  };
}

function simpleRepeat({ cadence, startsOn, time }: Repeat): TaskView['repeat'] {
  const simple = asSimple(cadence);
  return simple && { cadence: simple, startsOn, time };
}
