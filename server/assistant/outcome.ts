import type {
  LocalDate,
  LocalTime,
  TimeRange,
  Weekday,
} from '../../common/contracts/local-time.js';
import type { Mode, Slot, Tone } from '../../common/contracts/preferences.js';
import type { Task } from '../tasks/task.entity.js';
import type { UpcomingText } from '../scheduler/planning/planned-text.js';
import type { Action } from './actions/action.js';
import type { ErrandOutcome } from './errands/errand-outcome.js';
import type { DateSpan } from '../language/patterns/reading.js';

/** What one step of a turn came to. Replies are worded from these alone, so they cannot overclaim. */
export type Outcome =
  TaskOutcome | SettingOutcome | QuestionOutcome | ModelOutcome | ErrandOutcome | RemarkOutcome;

/** `first_time`: they had no time before. `one_occurrence`: their repeats carry on unchanged. */
export type MoveExtent = 'first_time' | 'one_occurrence';

/** Each task is the row as it was stored. */
export type TaskOutcome =
  | { type: 'added'; tasks: Task[] }
  | { type: 'already_listed'; tasks: Task[] }
  /** A repeat stays open, with its next reminder set. `waiting` is another task that is due. */
  | { type: 'completed'; tasks: Task[]; openCount: number; waiting: Task | null }
  | { type: 'already_done'; tasks: Task[] }
  /** `changeTactic`: it has been put off three times, so also offer a first step or dropping it. */
  | { type: 'moved'; tasks: Task[]; changeTactic: boolean; extent?: MoveExtent }
  /** "Not yet". It returns at its `remindAt` if it has one, and otherwise later, at no promised time. */
  | { type: 'deferred'; tasks: Task[]; changeTactic: boolean }
  /** A check-back comes at `followUpAt`. `firstStep`: they want a two-minute way in. */
  | { type: 'started'; task: Task; firstStep: boolean }
  /** Chosen as today's one thing. */
  | { type: 'picked'; task: Task }
  /** Every 15 minutes, up to six times: after its `remindAt` if it has one, else from `followUpAt`. */
  | { type: 'keeping_on'; task: Task }
  /** One occurrence of each repeat was skipped. */
  | { type: 'skipped'; tasks: Task[] }
  /** The day they named is not that of the next occurrence. */
  | { type: 'not_skipped'; tasks: Task[] }
  | { type: 'renamed'; task: Task }
  | { type: 'dropped'; tasks: Task[] }
  /** `removed` had just been added; `restored` are back as they were. */
  | { type: 'undone'; restored: Task[]; removed: Task[] }
  /** Every open task that fits, soonest first. There can be thousands. */
  | { type: 'listed'; tasks: Task[]; about: string | null; on: DateSpan | null }
  /** Asked for the calendar, which is not connected: the tasks of those days stand in. */
  /** `task` is the best one to do now; `text` is the next one we will send. */
  | { type: 'next'; task: Task | null; text: UpcomingText | null }
  | { type: 'noted'; lines: number }
  /** The newest few. */
  | { type: 'notes'; notes: string[]; total: number };

export type SettingOutcome =
  | { type: 'paused'; until: Date | null }
  | { type: 'resumed'; nextCheckInAt: Date | null }
  /** "I can't today": paused until tomorrow. Offer to move `movable` there, if there are any. */
  | { type: 'resting'; movable: Task[]; pending: unknown }
  | { type: 'mode_set'; mode: Mode }
  | { type: 'tone_set'; tone: Tone }
  /** With `clash`, a time falls in quiet hours and will not be sent: offer to make them `proposed`. */
  | {
      type: 'check_ins_set';
      times: Record<Slot, LocalTime>;
      clash: { time: LocalTime; proposed: TimeRange; pending: unknown } | null;
    }
  /** `silenced` are the check-in times that now fall inside them. */
  | { type: 'quiet_hours_set'; hours: TimeRange; silenced: LocalTime[] }
  | { type: 'days_off_set'; daysOff: Weekday[] }
  /** With `until`, the zone goes back to `homeZone` at the end of that day. */
  | { type: 'timezone_set'; zone: string; until: LocalDate | null; homeZone: string | null };

/** Nothing was changed. `pending` goes into the prompt untouched. */
export type QuestionOutcome =
  | { type: 'ask_which'; tasks: Task[]; pending: unknown }
  /** They gave a time, or nothing, but no task. */
  | { type: 'ask_title'; pending: unknown }
  /** `past`: the time they gave has gone. */
  | { type: 'ask_time'; tasks: Task[]; past: boolean }
  /** They want warning of something that is not on the list. */
  | { type: 'ask_event_time'; title: string; pending: unknown }
  | { type: 'confirm_add'; title: string; pending: unknown }
  | { type: 'confirm_done'; tasks: Task[]; pending: unknown }
  | { type: 'confirm_drop'; tasks: Task[]; pending: unknown }
  | {
      type: 'confirm_move';
      tasks: Task[];
      date: LocalDate;
      time: LocalTime | null;
      pending: unknown;
    }
  /** No open task fits `words`; with null, there was nothing to point at. */
  | { type: 'not_found'; words: string | null };

/** These come only from a turn that a model takes. */
export type ModelOutcome =
  | { type: 'remembered'; fact: string }
  | { type: 'forgotten'; fact: string | null }
  /** A change that needs the user's yes. `known` are the tasks that its ids can name. */
  | { type: 'confirm_action'; proposed: Action; known: readonly Task[]; pending: unknown };

export type Remark =
  /** They said hello, or thanked us. */
  | 'greeting'
  | 'thanks'
  /** "Ok", or a yes with no question open: the briefest of nods. */
  | 'ack'
  /** A no to something we offered: nothing changes. */
  | 'declined'
  /** They report a win that was never on the list. */
  | 'unlisted_win'
  /** Stuck or overwhelmed, with no task to point at. */
  | 'stuck'
  | 'about'
  | 'help'
  | 'crisis'
  /** The one confirmation of a request, in plain words, to stop texting. */
  | 'opted_out'
  | 'opted_in'
  | 'cancel_subscription'
  | 'nothing_to_undo'
  | 'not_understood'
  /** A photo or other attachment with no words. We cannot see it. */
  | 'media_only'
  | 'unknown_place'
  | 'unsupported_repeat'
  /** The repeat was stored without the end that they gave it. */
  | 'endless_repeat'
  /** "15 minutes before", for a task that has no time of its own to count back from. */
  | 'no_appointment_time'
  | 'too_many_tasks'
  /** The write failed: nothing was saved. */
  | 'failed';

export interface RemarkOutcome {
  type: 'remark';
  remark: Remark;
}

export function remark(name: Remark): RemarkOutcome {
  return { type: 'remark', remark: name };
}

/** The outcome, unless it would be about no tasks at all. */
export function whenAny(tasks: readonly Task[], outcome: Outcome): Outcome[] {
  return tasks.length > 0 ? [outcome] : [];
}
