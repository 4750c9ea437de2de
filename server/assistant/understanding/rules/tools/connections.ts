import { TOOL_NAMES, toolSchema, type Tool } from '../../../../../common/contracts/integrations.js';
import { core, normalise } from '../../../../language/patterns/normalise.js';
import { capture, lookUp, opening, whole } from '../../../../language/patterns/pattern.js';
import type { Reading } from '../../../../language/patterns/reading.js';
import type { TurnContext } from '../../../dialogue/turn-context.js';
import type { Interpretation } from '../../interpretation.js';
import { keepTask } from './keep-task.js';

const CONNECT = whole`
  (?:how (?:do|can) i |(?:can|could) i |i(?: want| need|'d like) to |help me )?
  (?:(?:re-?)?connect|link|sync|hook up|set ?up)(?: up)?(?: to| with)? (?:my |the )?
  (.+?)(?: account| app)?`;
/** "Connect Zoom" is said to us. "I need to set up Zoom" could as well be a job of their own. */
const MAY_BE_TASK = opening`i need to`;

/** What people call a tool, beside its own name. */
const OTHER_NAMES: [RegExp, Tool][] = [
  [whole`(?:apple|icloud|iphone) cal(?:[ae]nd[ae]r)?|ical`, 'applecalendar'],
  [whole`(?:outlook|microsoft|office ?365|hotmail)(?: calendar| e?mail)?`, 'outlook'],
  [whole`(?:google |g)?cal(?:[ae]nd[ae]r)?`, 'googlecalendar'],
  [whole`g ?mail|(?:google )?e?-?mail|inbox`, 'gmail'],
  [whole`(?:google |g)drive`, 'googledrive'],
  [whole`(?:google )?docs|google doc`, 'googledocs'],
  [whole`(?:google )?sheets|google sheet`, 'googlesheets'],
  [whole`(?:google )?meet`, 'googlemeet'],
];

/** "Connect my calendar", "how do I link Gmail?". */
export function readConnectRequest(reading: Reading, context: TurnContext): Interpretation | null {
  const words = core(normalise(context.text));
  const tool = toolCalled(capture(words, CONNECT) ?? '');
  if (!tool) return null;
  const kept = MAY_BE_TASK.test(words) ? keepTask(tool, reading, context) : null;
  return kept ?? { intent: 'connect_tool', commands: [{ command: 'offer_connection', tool }] };
}

function toolCalled(name: string): Tool | null {
  const isNamed = (tool: Tool): boolean => TOOL_NAMES[tool].toLowerCase() === name.toLowerCase();
  return toolSchema.options.find(isNamed) ?? lookUp(name, OTHER_NAMES);
}
