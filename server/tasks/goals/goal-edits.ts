import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import type { InputOf } from '../../../common/contracts/endpoint.js';
import { EDITABLE_DAYS, type goalsApi } from '../../../common/contracts/goals.js';
import type { LocalDate } from '../../../common/contracts/local-time.js';
import type { TaskChange } from '../../../common/contracts/tasks.js';
import { Clock } from '../../platform/clock.js';
import { ApiError } from '../../platform/http/api-error.js';
import { addDays, dateIn } from '../../platform/local-time.js';
import type { Profile } from '../../profiles/profile.entity.js';
import { ProfilesService } from '../../profiles/profiles.service.js';
import { habitWeek } from '../habits.js';
import { alreadyListed } from '../import/remarks.js';
import { RecordEdits } from '../record-edits.js';
import { wakingDay } from '../record.js';
import { TaskChanges } from '../task-changes.js';
import {
  invalidTime,
  requireWithinReach,
  TaskEditsService,
  tooManyTasks,
  unchanged,
  viewChange,
} from '../task-edits.service.js';
import { asTiming } from '../task-time.js';
import type { Task } from '../task.entity.js';

type Input<Name extends keyof typeof goalsApi> = InputOf<(typeof goalsApi)[Name]>;

/** Changes to goals, habits and their record, made on the web. */
@Injectable()
export class GoalEdits {
  constructor(
    private readonly profiles: ProfilesService,
    private readonly edits: TaskEditsService,
    private readonly changes: TaskChanges,
    private readonly record: RecordEdits,
    private readonly clock: Clock,
  ) {}

  add(profileId: string, { title, dueOn }: Input<'add'>): Promise<TaskChange> {
    return this.profiles.withLock(profileId, (profile) => {
      this.requireAhead(dueOn, profile);
      return this.edits.set(profile, { kind: 'goal', title, dueOn, dueAt: null, goalId: null });
    });
  }

  edit(profileId: string, { id, title, dueOn }: Input<'edit'>): Promise<TaskChange> {
    return this.withOpen('goal', profileId, id, (profile, goal) => {
      // One that is late can still be renamed.
      const isMoved = dueOn !== goal.dueOn;
      if (isMoved) this.requireAhead(dueOn, profile);
      const after = { ...goal, title, dueOn, dueAt: isMoved ? null : goal.dueAt };
      return this.edits.store(profile, 'edited', goal, after);
    });
  }

  addStep(profileId: string, { id, title, dueOn }: Input<'addStep'>): Promise<TaskChange> {
    return this.withOpen('goal', profileId, id, async (profile, goal) => {
      this.requireAhead(dueOn, profile);
      const timing = dueOn
        ? asTiming({ date: dueOn, time: null, meaning: 'deadline', repeat: null })
        : null;
      const changeId = randomUUID();
      const steps = { tasks: [{ title, timing, keepOn: false }], pickedOn: null, goalId: goal.id };
      const additions = await this.changes.add(profile, changeId, steps);
      if (!additions) throw tooManyTasks();
      const { added, repeated } = additions;
      return added.length > 0
        ? viewChange(profile, added, changeId)
        : viewChange(profile, repeated, null, alreadyListed(repeated));
    });
  }

  recordProgress(profileId: string, { id, note }: Input<'recordProgress'>): Promise<TaskChange> {
    return this.withOpen('goal', profileId, id, async (profile, goal) => {
      const changeId = randomUUID();
      await this.changes.recordProgress(profile, changeId, goal, note);
      return viewChange(profile, [goal], changeId);
    });
  }

  addHabit(profileId: string, fields: Input<'addHabit'>): Promise<TaskChange> {
    return this.profiles.withLock(profileId, (profile) =>
      this.edits.set(profile, { kind: 'habit', ...fields, dueOn: null, dueAt: null, goalId: null }),
    );
  }

  editHabit(profileId: string, { id, ...fields }: Input<'editHabit'>): Promise<TaskChange> {
    return this.withOpen('habit', profileId, id, (profile, habit) =>
      this.edits.store(profile, 'edited', habit, { ...habit, ...fields }),
    );
  }

  markDay(profileId: string, { id, day, done, at }: Input<'markDay'>): Promise<TaskChange> {
    return this.edits.withTask(profileId, id, async (profile, task) => {
      if (task.status === 'dropped')
        throw new ApiError(409, 'task_closed', 'Reopen this task first.');
      if (!done && task.kind !== 'habit' && !task.repeat)
        throw new ApiError(409, 'no_record', 'This task does not repeat. Reopen it instead.');
      const today = wakingDay(this.clock.now(), profile.timezone);
      if (day > today) throw invalidTime(`${day} is still to come.`);
      if (day < addDays(today, -EDITABLE_DAYS))
        throw invalidTime(`The record goes back ${EDITABLE_DAYS} days.`);

      const changeId = randomUUID();
      const after = done
        ? await this.record.markDone(profile, changeId, task, day)
        : (await this.record.markNotDone(profile, changeId, task, day, at ? new Date(at) : null))
            ?.task;
      if (!after)
        return unchanged(profile, task, `That day was ${done ? 'already' : 'not'} ticked.`);
      const week = habitWeek(after, today);
      const note = after.kind === 'habit' ? `${week.done} of ${week.target} this week.` : null;
      return viewChange(profile, [after], changeId, note);
    });
  }

  private withOpen(
    kind: 'goal' | 'habit',
    profileId: string,
    id: string,
    work: (profile: Profile, task: Task) => Promise<TaskChange>,
  ): Promise<TaskChange> {
    return this.edits.withTask(profileId, id, (profile, task) => {
      if (task.kind !== kind) throw new ApiError(404, 'not_found', `That is not a ${kind}.`);
      if (task.closedAt) throw new ApiError(409, 'task_closed', `Reopen this ${kind} first.`);
      return work(profile, task);
    });
  }

  private requireAhead(date: LocalDate | null, { timezone }: Profile): void {
    if (!date) return;
    const today = dateIn(this.clock.now(), timezone);
    if (date < today) throw invalidTime(`${date} has passed. Pick today or a later day.`);
    requireWithinReach([{ date }], today);
  }
}
