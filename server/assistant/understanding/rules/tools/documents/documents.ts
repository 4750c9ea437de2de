import { z } from 'zod';
import type { Reading } from '../../../../../language/patterns/reading.js';
import { elapsed, HOUR } from '../../../../../platform/local-time.js';
import { parseCall } from '../../../../commands/registry.js';
import { storedCallSchema } from '../../../../dialogue/call.js';
import type { TurnContext } from '../../../../dialogue/turn-context.js';
import type { Interpretation } from '../../../interpretation.js';
import { finding, declining } from '../findings.js';
import { readForEitherTool } from './notion.js';
import { DOCUMENT_COMMANDS, phrasingOf } from './phrases.js';
import { readOpening, readSearch } from './reading.js';
import { readAddition, readNewDocument } from './writing.js';

const CHOICE_OPEN_FOR = 6 * HOUR;
const INTENTS = new Set<string | null>(DOCUMENT_COMMANDS.map(({ name }) => name));

/** What each number does, after "Which one?". */
const choicesSchema = z.object({ fileChoices: z.array(storedCallSchema) });

export function readDocumentRequest(reading: Reading, context: TurnContext): Interpretation | null {
  const { text, prompts, previousIntent, capabilities } = context;
  const answer = readChoice(reading, context);
  if (answer) return answer;

  const phrasing = phrasingOf(text);
  // A link that answers "What should I remind you about?" is the reminder.
  if (phrasing.link && prompts[0]?.ask === 'title') return null;
  const canRead = capabilities.includes('files');
  // What a model last talked about may have been a file, and only a model can tell.
  const mayBeAboutFile = canRead && previousIntent === 'model';
  const call = readForEitherTool(
    phrasing,
    (words) =>
      readNewDocument(words, reading) ??
      readOpening(words, mayBeAboutFile || INTENTS.has(previousIntent)) ??
      readAddition(words, context) ??
      readSearch(words, context),
  );
  if (!call) return null;
  const isGuess = mayBeAboutFile && call.command === 'offer_tasks_from_file' && !call.file;
  return {
    ...finding(call),
    needsModel: isGuess || (canRead && call.command === 'read_file'),
  };
}

function readChoice({ requests: [request] }: Reading, context: TurnContext): Interpretation | null {
  const [question] = context.prompts;
  const choices = choicesSchema.safeParse(question?.pending).data?.fileChoices;
  if (!question || !choices || elapsed(question.at, context.now) > CHOICE_OPEN_FOR) return null;
  if (request.intent === 'no') return declining();
  if (request.intent !== 'choice' || request.target.by !== 'numbers') return null;
  const [number = 0, another] = request.target.numbers;
  const chosen = number < 0 ? choices.at(number) : choices[number - 1];
  const call = chosen && !another && parseCall(chosen);
  return call ? finding(call) : null;
}
