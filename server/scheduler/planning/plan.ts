import type { MessageReason } from '../../../common/contracts/conversations.js';
import type { LocalDate } from '../../../common/contracts/local-time.js';
import type { Envelope } from '../../conversations/outbox.js';
import { decideSend, type Purpose } from '../../conversations/send-gate.js';
import { freeFrom } from '../../integrations/calendar/copied-events.js';
import { after, dateIn, earliest, later } from '../../platform/local-time.js';
import type { Profile } from '../../profiles/profile.entity.js';
import { CONVERSATION_GAP } from '../../tasks/schedule.js';
import type { Task } from '../../tasks/task.entity.js';
import type { PlannedText } from './planned-text.js';

export type Readiness =
  { is: 'ready' } | { is: 'waiting' } | { is: 'skipped'; reason: MessageReason };

/** What one moment means for one user, built up step by step. It changes none of its inputs. */
export class Plan {
  readonly texts: { text: PlannedText; envelope: Envelope }[] = [];
  readonly skipped: { reason: MessageReason; envelope: Envelope }[] = [];
  readonly missed: Task[] = [];
  readonly profileChanges: Partial<Profile> = { wakeAt: null };
  readonly profile: Profile;

  private readonly tasksById: Map<string, Task>;
  private readonly changedIds = new Set<string>();
  private date: LocalDate | null = null;

  constructor(
    profile: Profile,
    openTasks: readonly Task[],
    readonly now: Date,
  ) {
    this.profile = { ...profile, wakeAt: null };
    this.tasksById = new Map(openTasks.map((task) => [task.id, task]));
  }

  get today(): LocalDate {
    return (this.date ??= dateIn(this.now, this.profile.timezone));
  }

  /** Without a repeat that has just run out. */
  get tasks(): Task[] {
    return [...this.tasksById.values()].filter(({ closedAt }) => !closedAt);
  }

  get changedTasks(): Task[] {
    return [...this.tasksById.values()].filter(({ id }) => this.changedIds.has(id));
  }

  changeTask(task: Task, change: Partial<Task>): Task {
    const changed = { ...(this.tasksById.get(task.id) ?? task), ...change };
    this.tasksById.set(task.id, changed);
    this.changedIds.add(task.id);
    return changed;
  }

  changeProfile(change: Partial<Profile>): void {
    if (change.timezone) this.date = null;
    Object.assign(this.profile, change);
    Object.assign(this.profileChanges, change);
  }

  /** Asks to be planned again at `at`, if that is still to come. */
  wakeAt(at: Date | null): void {
    if (at && at > this.now) this.changeProfile({ wakeAt: earliest([this.profile.wakeAt, at]) });
  }

  /** Whether a text that the user asked for can go now. If it must wait, this sets the alarm. */
  readiness(
    purpose: Purpose,
    dueAt: Date,
    { waitsOutMeetings = true, waitsOutTalk = true } = {},
  ): Readiness {
    const lastTextAt = waitsOutTalk ? this.profile.lastTextAt : null;
    const afterTalk = later(this.now, lastTextAt && after(lastTextAt, CONVERSATION_GAP));
    const freeAt = waitsOutMeetings ? freeFrom(this.profile, afterTalk) : afterTalk;
    const verdict = decideSend(purpose, this.profile, dueAt, freeAt);
    if (verdict.action === 'skip') {
      const isForMeeting = decideSend(purpose, this.profile, dueAt, afterTalk).action !== 'skip';
      return { is: 'skipped', reason: isForMeeting ? 'in_meeting' : verdict.reason };
    }

    const sendAt = verdict.action === 'hold' ? verdict.until : freeAt;
    this.wakeAt(sendAt);
    return { is: sendAt > this.now ? 'waiting' : 'ready' };
  }
}
