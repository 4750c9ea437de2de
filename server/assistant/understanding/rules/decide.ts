import type { Reading } from '../../../language/patterns/reading.js';
import type { Task } from '../../../tasks/task.entity.js';
import type { CommandCall } from '../../commands/registry.js';
import { stockReply } from '../../commands/talk/stock-reply.js';
import type { TurnContext } from '../../dialogue/turn-context.js';
import { readAnswer } from './answers.js';
import { inContext } from './in-context.js';
import type { Meaning } from './meaning.js';
import { commandsForPlain } from './plain-requests.js';
import { findTarget, likely } from './targets.js';
import { commandFor } from './task-requests.js';
import { commandsForUnlisted } from './unlisted.js';

/** What to do about a text, given what it says and what came before it. Nothing is stored here. */
export function decide(reading: Reading, context: TurnContext): CommandCall[] {
  const answer = readAnswer(reading, context);
  const parts = reading.requests.flatMap<Meaning | CommandCall>((request, index) =>
    answer && index === 0
      ? answer
      : inContext({ request, isSure: reading.sure }, reading.when, context),
  );

  const handled: Task[] = [];
  const commands = parts.flatMap((part) =>
    'command' in part ? part : commandsFor(part, context, handled),
  );
  if (reading.caveat === 'unsupported_repeat') return [stockReply(reading.caveat), ...commands];
  return reading.caveat ? [...commands, stockReply(reading.caveat)] : commands;
}

/** Adds the tasks that it deals with to `handled`, so that "the rest" can leave them out. */
function commandsFor(meaning: Meaning, context: TurnContext, handled: Task[]): CommandCall[] {
  const { request, isSure } = meaning;
  if (!('target' in request) || request.intent === 'choice') {
    return commandsForPlain(meaning, context);
  }
  const found = findTarget(request, context, handled);
  if (found.tasks.length === 0) return commandsForUnlisted(request, isSure, context);
  handled.push(...found.tasks);
  const isGuess = !isSure && found.certainty === 'sure';
  return [commandFor(request, isGuess ? likely(found.tasks) : found, context)];
}
