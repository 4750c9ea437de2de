import { toResponseInputItems } from 'openai/lib/responses/ResponseInputItems';
import type {
  Response,
  ResponseFunctionToolCall,
  ResponseInputItem,
} from 'openai/resources/responses/responses';

export interface ModelAnswer {
  /** Meant for the user, and not yet checked. */
  text: string;
  calls: ResponseFunctionToolCall[];
  /** Everything it said, reasoning included, to send back with the results of its calls. */
  transcript: ResponseInputItem[];
}

/** Null for a response that is failed, cut short, refused or malformed. No tool runs from one. */
export function readResponse(response: Response): ModelAnswer | null {
  try {
    const { status = 'completed', output } = response;
    const messages = output.filter((item) => item.type === 'message');
    const hasRefusal = messages.some(({ content }) =>
      content.some(({ type }) => type === 'refusal'),
    );
    if (status !== 'completed' || hasRefusal) return null;

    const parts = messages
      .filter(({ phase }) => phase !== 'commentary')
      .flatMap(({ content }) => content);
    return {
      text: parts.map((part) => (part.type === 'output_text' ? part.text : '')).join('\n'),
      calls: output.filter((item) => item.type === 'function_call'),
      transcript: toResponseInputItems(output),
    };
  } catch {
    // A compatible server can answer 200 with something that is not a response at all.
    return null;
  }
}
