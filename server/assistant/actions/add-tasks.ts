import { Injectable } from '@nestjs/common';
import { MAX_OPEN_TASKS } from '../../../common/contracts/tasks.js';
import { Clock } from '../../platform/clock.js';
import { newTask } from '../../tasks/new-task.js';
import { scheduleFor, type Schedule } from '../../tasks/schedule.js';
import type { Task } from '../../tasks/task.entity.js';
import { TasksService, type TaskEdit } from '../../tasks/tasks.service.js';
import { keepOn, move } from '../../tasks/transitions.js';
import { remark, whenAny, type Outcome } from '../outcome.js';
import type { ActionOf } from './action.js';
import type { Actor } from './actor.js';

@Injectable()
export class AddTasks {
  constructor(
    private readonly tasks: TasksService,
    private readonly clock: Clock,
  ) {}

  /** People forget what they have already told us, so saying it twice does not make two tasks. */
  async add({ profile, changeId }: Actor, request: ActionOf<'add_tasks'>): Promise<Outcome[]> {
    const now = this.clock.now();
    const open = await this.tasks.openFor(profile.id);
    const listed = await this.tasks.countListed(profile.id);
    if (listed + request.tasks.length > MAX_OPEN_TASKS) return [remark('too_many_tasks')];

    const byTitle = new Map<string, Task[]>();
    const namesakesOf = (title: string): Task[] => byTitle.get(keyOf(title)) ?? [];
    const remember = (task: Task): void => {
      const others = namesakesOf(task.title).filter(({ id }) => id !== task.id);
      byTitle.set(keyOf(task.title), [...others, task]);
    };
    open.forEach(remember);

    const hasOutsideTitle = request.hasOutsideTitles ?? false;
    const shared = { profileId: profile.id, createdAt: now, hasOutsideTitle };
    const edits = new Map<string, TaskEdit>();
    const repeated: Task[] = [];
    const needTime: Task[] = [];
    for (const { title, timing, keepOn: wantsKeepOn } of request.tasks) {
      const schedule = timing && scheduleFor(timing, profile, now);
      const twin = namesakesOf(title).find((task) => !schedule || isSameSchedule(task, schedule));
      const untimed = namesakesOf(title).find((task) => !task.remindAt && !task.repeat);

      let task = twin ?? untimed ?? newTask({ ...shared, title });
      if (twin && !wantsKeepOn) repeated.push(twin);
      else {
        const earlier = edits.get(task.id);
        const before = earlier ? earlier.before : (twin ?? untimed ?? null);
        task = { ...task, pickedOn: request.pickedOn ?? task.pickedOn };
        if (schedule && !twin) task = move(task, schedule, profile);
        if (wantsKeepOn) task = keepOn(task, now);
        edits.set(task.id, { type: before ? 'edited' : 'added', before, after: task });
        remember(task);
      }
      // The task is kept even so: a mistyped date should not lose it.
      if (timing && !schedule) needTime.push(task);
    }

    const stored = await this.tasks.apply(profile, changeId, [...edits.values()]);
    const kept = stored.find((task) => task.keepOnLeft > 0);
    return [
      ...whenAny(stored, { type: 'added', tasks: stored }),
      ...(kept ? [{ type: 'keeping_on', task: kept } as const] : []),
      ...whenAny(repeated, { type: 'already_listed', tasks: repeated }),
      ...whenAny(needTime, { type: 'ask_time', tasks: needTime, past: true }),
    ];
  }
}

/** "Call the bank" and "call bank" are one task. */
function keyOf(title: string): string {
  return title.toLowerCase().replace(/(?<=^| )(?:the|my) /g, '');
}

function isSameSchedule(task: Task, schedule: Schedule): boolean {
  const summary = ({ remindAt, repeat }: Schedule): string =>
    repeat
      ? JSON.stringify([repeat.time, Object.entries(repeat.cadence).sort()])
      : String(remindAt?.getTime());
  return summary(task) === summary(schedule);
}
