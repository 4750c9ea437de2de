import { inflect, paragraph, sentence } from '../../../language/wording/phrasing.js';
import type { Speaker } from '../../../language/wording/speaker.js';
import { dateIn } from '../../../platform/local-time.js';
import { listRow } from '../../../scheduler/wording/task-times.js';
import { daysLeft } from '../../../tasks/goals.js';
import type { Task } from '../../../tasks/task.entity.js';
import { titleOf, type Replier, type ReplyPart } from '../reply-part.js';

/** `48 days left` */
export function countdown(goal: Task, { now, zone }: Speaker): string | null {
  const left = daysLeft(goal, dateIn(now, zone));
  if (left === null) return null;
  if (left < 0) return 'its date has passed';
  return left === 0 ? 'due today' : inflect(`${left} [day|days] left`, left);
}

/** Ends a reply about a goal with its next step, or asks for one. */
export function withNextStep(
  says: string,
  goal: Task,
  step: Task | null,
  replier: Replier,
): ReplyPart {
  if (!step) return askingForStep(says, `What's the next step?`, goal);
  const next = sentence(`Next step: ${listRow(titleOf(step, replier), step, replier)}`);
  return { says: paragraph(says, next), about: [step], tasks: [goal, step] };
}

export function askingForStep(says: string, text: string, goal: Task): ReplyPart {
  return { says, about: [goal], question: { text, ask: 'step' }, impliesTexts: true };
}
