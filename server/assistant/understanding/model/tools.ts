import type { FunctionTool, ResponseFunctionToolCall } from 'openai/resources/responses/responses';
import { z } from 'zod';
import type { Command } from '../../commands/command.js';
import { COMMANDS } from '../../commands/registry.js';
import type { Call } from '../../dialogue/call.js';
import { isRecent } from '../../dialogue/focus.js';
import { readPending } from '../../dialogue/pending.js';
import type { TurnContext } from '../../dialogue/turn-context.js';
import { toStrictSchema } from './strict-schema.js';
import { groupOf, TOOL_GROUPS, type ToolGroup } from './tool-groups.js';

const MORE_TOOLS = 'more_tools';

export function functionTool(name: string, description: string, input: z.ZodType): FunctionTool {
  return { type: 'function', name, description, parameters: toStrictSchema(input), strict: true };
}

/** An optional field is for our own code to set. */
function inputForModel({ input }: Command): z.ZodObject {
  const fields = Object.entries<z.ZodType>(input.shape);
  return z.object(Object.fromEntries(fields.filter(([, type]) => type.def.type !== 'optional')));
}

const TOOLS = COMMANDS.filter(({ isInternal }) => !isInternal).map((command) => {
  const input = inputForModel(command);
  const definition = functionTool(command.name, command.description, input);
  return { command, input, definition, group: groupOf(command) };
});

/** The commands that a model is offered in one turn: those that fit this user and this text. */
export class OfferedTools {
  private readonly usable: typeof TOOLS;
  private readonly groups: ToolGroup[];
  private readonly opened: Set<ToolGroup | undefined>;

  /** `theirLastText` is what a question of ours may have been about. */
  constructor(context: TurnContext, theirLastText = '') {
    const { text, capabilities, prompts, now } = context;
    this.usable = TOOLS.filter(
      ({ command: { tool = 'any' } }) => tool === 'any' || capabilities.includes(tool),
    );
    this.groups = TOOL_GROUPS.filter((each) => this.usable.some(({ group }) => group === each));

    const [last] = prompts;
    const isAnswer = last?.kind === 'reply' && isRecent(last, now);
    // A command's own question is stored under words that name its subject, such as "calendar".
    const subject = last?.ask === 'command' ? JSON.stringify(last.pending) : '';
    const words = [text.replaceAll('’', "'"), isAnswer ? theirLastText : '', subject];
    const waiting = readPending(last?.pending).confirmed?.command;
    this.opened = new Set([
      ...this.groups.filter(({ cues }) => words.some((each) => cues.test(each))),
      ...this.groups.filter(({ isNeeded }) => isNeeded?.(context)),
      this.usable.find(({ command }) => command.name === waiting)?.group,
    ]);
  }

  /** What every text is offered comes first, for the cache. */
  get definitions(): FunctionTool[] {
    const inGroup = (wanted?: ToolGroup): FunctionTool[] =>
      this.usable.filter(({ group }) => group === wanted).map(({ definition }) => definition);
    const menu = this.groups.map(({ name, covers }) => `${name}: ${covers}`).join('\n');
    const input = z.object({ group: z.enum(this.groups.map(({ name }) => name)) });
    return [
      ...inGroup(undefined),
      functionTool(MORE_TOOLS, `Get tools that you lack.\n${menu}`, input),
      ...this.groups.filter((group) => this.opened.has(group)).flatMap(inGroup),
    ];
  }

  /**
   * A command to run, or else what to answer. Strict mode is a promise that not every server keeps,
   * so arguments are always checked.
   */
  read({ name, arguments: json }: ResponseFunctionToolCall): Call | { answer: object } {
    let fields: unknown;
    try {
      fields = JSON.parse(json || '{}') ?? {};
    } catch {
      return refusal('The arguments are not valid JSON.');
    }
    if (name === MORE_TOOLS) return this.open((fields as { group?: unknown }).group);
    const tool = this.usable.find(({ command }) => command.name === name);
    if (!tool) return refusal('There is no such tool.');
    this.opened.add(tool.group);
    const parsed = tool.input.safeParse(fields);
    if (!parsed.success) return refusal(z.prettifyError(parsed.error).slice(0, 500));
    return { ...parsed.data, command: name };
  }

  private open(wanted: unknown): { answer: object } {
    const group = this.groups.find(({ name }) => name === wanted);
    if (!group) return refusal('There is no such group.');
    this.opened.add(group);
    return { answer: { youNowHave: group.covers } };
  }
}

function refusal(error: string): { answer: object } {
  return { answer: { error, changed: false } };
}
