import type { FunctionTool, ResponseFunctionToolCall } from 'openai/resources/responses/responses';
import { z } from 'zod';
import type { Capability } from '../../../integrations/capabilities/capabilities.js';
import type { Command } from '../../commands/command.js';
import { COMMANDS } from '../../commands/registry.js';
import type { Call } from '../../dialogue/call.js';
import { toStrictSchema } from './strict-schema.js';

/** An optional field is for our own code to set. */
function inputForModel({ input }: Command): z.ZodObject {
  const fields = Object.entries<z.ZodType>(input.shape);
  return z.object(Object.fromEntries(fields.filter(([, type]) => type.def.type !== 'optional')));
}

const TOOLS = COMMANDS.filter(({ isInternal }) => !isInternal).map((command) => {
  const { name, description } = command;
  const input = inputForModel(command);
  const parameters = toStrictSchema(input);
  const definition: FunctionTool = {
    type: 'function',
    name,
    description,
    parameters,
    strict: true,
  };
  return { command, input, definition };
});

function toolsFor(capabilities: readonly Capability[]): typeof TOOLS {
  return TOOLS.filter(
    ({ command: { tool = 'any' } }) => tool === 'any' || capabilities.includes(tool),
  );
}

export function functionTools(capabilities: readonly Capability[]): FunctionTool[] {
  return toolsFor(capabilities).map(({ definition }) => definition);
}

/** Strict mode is a promise that not every server keeps, so arguments are always checked. */
export function readFunctionCall(
  { name, arguments: json }: ResponseFunctionToolCall,
  capabilities: readonly Capability[],
): Call | { problem: string } {
  const tool = toolsFor(capabilities).find(({ command }) => command.name === name);
  if (!tool) return { problem: 'There is no such tool.' };
  let fields: unknown;
  try {
    fields = JSON.parse(json || '{}');
  } catch {
    return { problem: 'The arguments are not valid JSON.' };
  }
  const parsed = tool.input.safeParse(fields ?? {});
  if (!parsed.success) return { problem: z.prettifyError(parsed.error).slice(0, 500) };
  return { ...parsed.data, command: name };
}
