import { Injectable } from '@nestjs/common';
import { Clock } from '../platform/clock.js';
import type { Profile } from '../profiles/profile.entity.js';
import type { Task } from '../tasks/task.entity.js';
import { TasksService } from '../tasks/tasks.service.js';
import { followUp, nextNag, NO_FOLLOW_UP } from '../tasks/transitions.js';
import { isUnsettled } from './listed-match.js';
import type { Message } from './message.entity.js';
import { MessagesService } from './messages.service.js';

/** Sees that nothing follows up a reminder that is not known to have gone. Callers hold the user's lock. */
@Injectable()
export class ReminderFollowUps {
  constructor(
    private readonly messages: MessagesService,
    private readonly tasks: TasksService,
    private readonly clock: Clock,
  ) {}

  /** The user's open tasks, once follow-ups have been put off for reminders still on their way. */
  async openTasks(profile: Profile): Promise<Task[]> {
    const tasks = await this.tasks.openFor(profile.id);
    if (!tasks.some(awaitsFollowUp)) return tasks;
    const unsent = await this.messages.inState(profile.id, 'queued', 'sending', 'unknown');
    const waiting = remindedBy(unsent, tasks);
    if (waiting.length === 0) return tasks;
    await this.putOff(profile, waiting);
    for (const message of unsent) {
      if (message.status === 'unknown' && !isUnsettled(message))
        await this.cancel(profile, message);
    }
    return this.tasks.openFor(profile.id);
  }

  /** For a reminder that goes late. */
  async countFromNow(profile: Profile, reminder: Message): Promise<void> {
    await this.putOff(profile, remindedBy([reminder], await this.tasks.openFor(profile.id)));
  }

  /** For a reminder that will never be known to have gone. Its tasks come back in check-ins. */
  async cancel(profile: Profile, reminder: Message): Promise<void> {
    const tasks = remindedBy([reminder], await this.tasks.openFor(profile.id));
    const ended = tasks.map((task) => ({ ...task, ...NO_FOLLOW_UP }));
    await this.tasks.advance(profile, ended, []);
  }

  private async putOff(profile: Profile, tasks: Task[]): Promise<void> {
    const now = this.clock.now();
    const changed = tasks.flatMap((task) => {
      const next = task.followUpStep === 'first' ? followUp('first', now) : nextNag(task, now);
      return Number(next.followUpAt) > Number(task.followUpAt) ? [{ ...task, ...next }] : [];
    });
    await this.tasks.advance(profile, changed, []);
  }
}

function awaitsFollowUp({ followUpStep }: Task): boolean {
  return followUpStep === 'first' || followUpStep === 'keep_on';
}

/** By time, since a text's prompt leaves out the tasks that it only names. */
function remindedBy(messages: readonly Message[], tasks: readonly Task[]): Task[] {
  const reminders = messages.filter(({ purpose }) => purpose === 'reminder');
  const isCarried = ({ remindedAt: at }: Task): boolean =>
    reminders.some(({ dueAt, createdAt }) => at && dueAt && dueAt <= at && at <= createdAt);
  return tasks.filter((task) => awaitsFollowUp(task) && isCarried(task));
}
