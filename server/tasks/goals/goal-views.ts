import { Injectable } from '@nestjs/common';
import {
  LOG_LENGTH,
  type GoalsOverview,
  type GoalView,
  type HabitView,
} from '../../../common/contracts/goals.js';
import { Clock } from '../../platform/clock.js';
import { dateIn } from '../../platform/local-time.js';
import type { Profile } from '../../profiles/profile.entity.js';
import { isDose } from '../doses.js';
import { daysLeft, goalsIn, stepsByGoal } from '../goals.js';
import { weekOf } from '../habits.js';
import { daysDone, repeatStreak, wakingDay, weekStreak, type Entry } from '../record.js';
import { TaskRecord } from '../task-record.js';
import type { Task } from '../task.entity.js';
import { viewTask } from '../task.view.js';
import { TasksService } from '../tasks.service.js';

/** Goals, habits and doses, each with its record. */
@Injectable()
export class GoalViews {
  constructor(
    private readonly tasks: TasksService,
    private readonly record: TaskRecord,
    private readonly clock: Clock,
  ) {}

  async overview(profile: Profile): Promise<GoalsOverview> {
    const listed = await this.tasks.listedFor(profile.id);
    const habits = listed.filter(({ kind }) => kind === 'habit');
    return {
      recordDay: wakingDay(this.clock.now(), profile.timezone),
      goals: await this.goals(profile, listed),
      habits: await this.habits(profile, [...habits, ...listed.filter(hasStreak)]),
      doses: await this.habits(profile, listed.filter(isDose)),
    };
  }

  async goals(profile: Profile, open: readonly Task[]): Promise<GoalView[]> {
    const goals = goalsIn(open);
    if (goals.length === 0) return [];
    const finished = await this.tasks.finishedSteps(profile.id, idsOf(goals));
    const entries = await this.record.of(profile, idsOf([...goals, ...finished]));
    const today = dateIn(this.clock.now(), profile.timezone);
    const steps = stepsByGoal(open);
    const finishedOf = grouped(finished, ({ goalId }) => goalId);
    const logOf = grouped(entries, ({ type, taskId, goalId }) => {
      if (type === 'progressed') return taskId;
      return type === 'done' ? goalId : null;
    });
    return goals.map((goal) => {
      return {
        ...viewTask(goal, profile),
        daysLeft: daysLeft(goal, today),
        steps: (steps.get(goal.id) ?? []).map((step) => viewTask(step, profile)),
        stepsDone: finishedOf(goal.id).length,
        log: logOf(goal.id)
          .slice(0, LOG_LENGTH)
          .map(({ day, type, note, title }) => ({
            day,
            text: note ?? title,
            isStep: type === 'done',
          })),
      };
    });
  }

  async habits(profile: Profile, habits: readonly Task[]): Promise<HabitView[]> {
    if (habits.length === 0) return [];
    const entriesOf = grouped(await this.record.of(profile, idsOf(habits)), ({ taskId }) => taskId);
    const today = wakingDay(this.clock.now(), profile.timezone);
    return habits.map((habit) => {
      const entries = entriesOf(habit.id);
      const doneDays = daysDone(entries);
      const target = habit.weeklyTarget;
      return {
        ...viewTask(habit, profile),
        doneDays,
        doneThisWeek: doneDays.filter((day) => day >= weekOf(today).first).length,
        streak: target ? weekStreak(entries, target, today) : repeatStreak(entries),
        log: entries.flatMap(asLogLine).slice(0, LOG_LENGTH),
      };
    });
  }
}

/** The rent is a repeat too, but nobody keeps a streak of it. */
function hasStreak(task: Task): boolean {
  return task.repeat !== null && task.repeat.cadence.unit !== 'month' && !isDose(task);
}

function asLogLine({ type, day, at, isBackdated }: Entry): HabitView['log'] {
  if (type === 'progressed') return [];
  return [{ day, outcome: type, at: type === 'done' && !isBackdated ? at.toISOString() : null }];
}

function grouped<Item>(
  items: readonly Item[],
  keyOf: (item: Item) => string | null,
): (key: string) => Item[] {
  const groups = new Map<string | null, Item[]>();
  for (const item of items) {
    if (!groups.get(keyOf(item))?.push(item)) groups.set(keyOf(item), [item]);
  }
  return (key) => groups.get(key) ?? [];
}

function idsOf(tasks: readonly Task[]): string[] {
  return tasks.map(({ id }) => id);
}
