import type { MessageKind } from '../../../common/contracts/conversations.js';
import type { PendingQuestion } from '../../conversations/pending-question.js';
import type { Capability } from '../../integrations/capabilities/capabilities.js';
import { dateIn } from '../../platform/local-time.js';
import type { Task } from '../../tasks/task.entity.js';
import type { Action } from '../actions/action.js';
import type { Outcome } from '../outcome.js';
import type { DateSpan, Request, Target, TaskRequest } from '../../language/patterns/reading.js';
import type { Moment, When } from '../../language/time/when.js';

/** A text of ours that the user has had the chance to read. */
export interface SeenPrompt extends PendingQuestion {
  kind: MessageKind | null;
  at: Date;
  /** We have written since, so an "ok" may be meant for that. */
  hasLaterText?: boolean;
  /** It was still on its way as their text arrived. */
  isUnseen?: boolean;
}

/** What the assistant knows as it reads one text. */
export interface Situation extends Moment {
  text: string;
  /** Oldest first. */
  openTasks: readonly Task[];
  /** Finished tasks that the prompts still point at. */
  closedTasks: readonly Task[];
  /** Newest first. */
  prompts: readonly SeenPrompt[];
  /** What their previous text meant. */
  previousIntent: string | null;
  /** What their connected tools can do. */
  capabilities: readonly Capability[];
}

/** Something to do, or something to say without doing anything. */
export type Step = Action | Outcome;

export type TargetedRequest = Extract<TaskRequest, { target: Target }>;

/** What a text is taken to ask for. A guess never changes a task without a question. */
export interface Meaning {
  request: Request;
  isSure: boolean;
}

export const IT = { by: 'context' } as const;

/** A text from someone with no tasks, no tools and no history. */
export function outOfTheBlue(text: string, moment: Moment): Situation {
  const nothing = { openTasks: [], closedTasks: [], prompts: [], capabilities: [] };
  return { ...moment, ...nothing, text, previousIntent: null };
}

export function certainly(request: Request): Meaning {
  return { request, isSure: true };
}

export function moveTo(when: When): TargetedRequest {
  return { intent: 'reschedule_task', target: IT, to: { by: 'when', when } };
}

export function todayIn({ now, zone }: Moment): DateSpan {
  const today = dateIn(now, zone);
  return { first: today, last: today };
}

export function tasksWithIds(ids: readonly string[], situation: Situation): Task[] {
  const known = new Map([...situation.openTasks, ...situation.closedTasks].map((t) => [t.id, t]));
  return [...new Set(ids)].flatMap((id) => known.get(id) ?? []);
}

export function openWithIds(ids: readonly string[], situation: Situation): Task[] {
  return tasksWithIds(ids, situation).filter(({ status }) => status === 'open');
}
