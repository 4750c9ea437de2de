import { z } from 'zod';
import { elapsed, HOUR } from '../../../platform/local-time.js';
import type { Situation } from '../../dialogue/situation.js';
import { remark } from '../../outcome.js';
import type { Reading } from '../../../language/patterns/reading.js';
import type { ErrandFinding } from '../errand-rules.js';
import { DOCUMENT_ERRANDS, type DocumentErrand } from './documents.types.js';
import { readForEitherTool } from './notion.rules.js';
import { phrasingOf } from './phrases.js';
import { readOpening, readSearch } from './reading.rules.js';
import { readAddition, readNewDocument } from './writing.rules.js';

const CHOICE_OPEN_FOR = 6 * HOUR;
const INTENTS = new Set<string | null>(
  DOCUMENT_ERRANDS.map(({ schema }) => schema.shape.action.value),
);

/** What each number does, after "Which one?". */
const choicesSchema = z.object({
  fileChoices: z.array(z.union(DOCUMENT_ERRANDS.map(({ schema }) => schema))),
});
export type FileChoices = z.infer<typeof choicesSchema>;

export function readDocumentRequest(reading: Reading, situation: Situation): ErrandFinding | null {
  const { text, prompts, previousIntent, capabilities } = situation;
  const answer = readChoice(reading, situation);
  if (answer) return answer;

  const phrasing = phrasingOf(text);
  // A link that answers "What should I remind you about?" is the reminder.
  if (phrasing.link && prompts[0]?.ask === 'title') return null;
  const canRead = capabilities.includes('files');
  // What a model last talked about may have been a file, and only a model can tell.
  const mayBeAboutFile = canRead && previousIntent === 'model';
  const errand = readForEitherTool(
    phrasing,
    (words) =>
      readNewDocument(words, reading) ??
      readOpening(words, mayBeAboutFile || INTENTS.has(previousIntent)) ??
      readAddition(words, situation) ??
      readSearch(words, situation),
  );
  if (!errand) return null;
  const isGuess = mayBeAboutFile && errand.action === 'offer_tasks_from_file' && !errand.file;
  return {
    ...finding(errand),
    prefersModel: isGuess || (canRead && errand.action === 'read_file'),
  };
}

function readChoice({ requests: [request] }: Reading, situation: Situation): ErrandFinding | null {
  const [question] = situation.prompts;
  const choices = choicesSchema.safeParse(question?.pending).data?.fileChoices;
  if (!question || !choices || elapsed(question.at, situation.now) > CHOICE_OPEN_FOR) return null;
  if (request.intent === 'no') return { intent: 'no', steps: [remark('declined')] };
  if (request.intent !== 'choice' || request.target.by !== 'numbers') return null;
  const [number = 0, another] = request.target.numbers;
  const chosen = number < 0 ? choices.at(number) : choices[number - 1];
  return chosen && !another ? finding(chosen) : null;
}

function finding(errand: DocumentErrand): ErrandFinding {
  return { intent: errand.action, steps: [errand] };
}
