import type { Task } from '../../tasks/task.entity.js';
import { remark } from '../outcome.js';
import type { Reading } from '../../language/patterns/reading.js';
import { readAnswer } from './answers.js';
import { inContext } from './in-context.js';
import { stepsForPlain } from './plain-requests.js';
import type { Meaning, Situation, Step } from './situation.js';
import { findTarget, likely } from './targets.js';
import { stepFor } from './task-requests.js';
import { stepsForUnlisted } from './unlisted.js';

/** What to do about a text, given what it says and what came before it. Nothing is stored here. */
export function decide(reading: Reading, situation: Situation): Step[] {
  const answer = readAnswer(reading, situation);
  const parts = reading.requests.flatMap<Meaning | Step>((request, index) =>
    answer && index === 0
      ? answer
      : inContext({ request, isSure: reading.sure }, reading.when, situation),
  );

  const handled: Task[] = [];
  const steps = parts.flatMap((part) =>
    'request' in part ? stepsFor(part, situation, handled) : part,
  );
  if (reading.caveat === 'unsupported_repeat') return [remark(reading.caveat), ...steps];
  return reading.caveat ? [...steps, remark(reading.caveat)] : steps;
}

/** Adds the tasks that it deals with to `handled`, so that "the rest" can leave them out. */
function stepsFor(meaning: Meaning, situation: Situation, handled: Task[]): Step[] {
  const { request, isSure } = meaning;
  if (!('target' in request) || request.intent === 'choice') {
    return stepsForPlain(meaning, situation);
  }
  const found = findTarget(request, situation, handled);
  if (found.tasks.length === 0) return stepsForUnlisted(request, isSure, situation);
  handled.push(...found.tasks);
  const isGuess = !isSure && found.certainty === 'sure';
  return [stepFor(request, isGuess ? likely(found.tasks) : found, situation)];
}
