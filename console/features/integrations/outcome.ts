import { toast } from 'sonner';
import {
  connectionErrorSchema,
  TOOL_NAMES,
  toolSchema,
  type ConnectionError,
  type Tool,
} from '../../../common/contracts/integrations.js';

const PROGRESS_TOAST = 'connecting';
/** A failure says what to do next, which takes longer to read. */
const FAILURE_SHOWN_MS = 12_000;

/** How a visit to a provider's consent page ended. */
export interface Outcome {
  tool: Tool | null;
  error: ConnectionError | null;
}

export const OUTCOME_PARAMETERS = ['tool', 'connection_id', 'connection_error'];

/** Null when the address is not a return from a consent page. */
export function readOutcome(query: URLSearchParams): Outcome | null {
  const tool = toolSchema.safeParse(query.get('tool')).data ?? null;
  if (query.has('connection_error')) {
    const error = connectionErrorSchema.catch('failed').parse(query.get('connection_error'));
    return { tool, error };
  }
  return query.has('connection_id') ? { tool, error: null } : null;
}

export function wordOutcome({ tool, error }: Outcome): { title: string; description: string } {
  const name = tool ? TOOL_NAMES[tool] : 'The tool';
  if (!error) {
    return { title: 'Connection successful!', description: `${name} is ready to use by text.` };
  }
  const descriptions: Record<ConnectionError, string> = {
    denied: `${name} was not given access, so nothing has changed.`,
    missing_scope: `${name} needs a permission that was left unticked. Try again, and tick every box.`,
    expired: 'That attempt has expired, or was already used. Please connect again.',
    failed: `${name} could not be connected just now. Please try again in a few minutes.`,
  };
  return { title: 'Connection failed', description: descriptions[error] };
}

export function showProgress(title: string): void {
  toast(title, { id: PROGRESS_TOAST });
}

export function showFailure(
  title: string,
  description: string,
  action?: { label: string; onClick: () => void },
): void {
  toast.dismiss(PROGRESS_TOAST);
  toast.error(title, { description, action, duration: FAILURE_SHOWN_MS });
}

export function showOutcome(outcome: Outcome): void {
  const { title, description } = wordOutcome(outcome);
  toast.dismiss(PROGRESS_TOAST);
  if (outcome.error) showFailure(title, description);
  else toast.success(title, { description });
}
