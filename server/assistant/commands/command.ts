import type { Type } from '@nestjs/common';
import { z } from 'zod';
import type { Message } from '../../conversations/message.entity.js';
import type { Capability } from '../../integrations/capabilities/capabilities.js';
import type { Speaker } from '../../language/wording/speaker.js';
import type { Settings } from '../../platform/settings.js';
import type { Profile } from '../../profiles/profile.entity.js';
import type { Task } from '../../tasks/task.entity.js';
import type { Call } from '../dialogue/call.js';
import type { Heard } from '../dialogue/heard.js';
import type { TurnContext } from '../dialogue/turn-context.js';
import type { ChangeRecord } from './change-record.entity.js';
import type { Question, Replier, ReplyPart } from './reply-part.js';

/** What is at stake when a command runs. */
export type Risk =
  /** It looks something up. A model that asked for it words the answer itself. */
  | 'read'
  /** It only says something. */
  | 'talk'
  | 'reversible'
  /** It takes tasks out of sight, so a wrong one may go unnoticed. */
  | 'closing'
  | 'irreversible';

export interface CommandContext {
  profile: Profile;
  /** The text that is being answered. */
  text: Message;
  /** The text that makes the change or, in `undo`, that made it. */
  changeId: string;
  now: Date;
  speaker: Speaker;
  settings: Settings;
  /** Runs `work` under the user's lock. A command with no `tool` holds it throughout. */
  locked: <Result>(work: (profile: Profile) => Promise<Result>) => Promise<Result>;
  /** Says that something has changed. `memo` is stored as JSON, and handed to `undo`. */
  changed: (memo?: object) => void;
  /** Has these run next. */
  followWith: (calls: readonly Call[]) => void;
  /** Runs the `undo` of the command that made a change. */
  undo: (change: ChangeRecord) => Promise<Undone>;
}

/** What was taken back, or in a string why it cannot be. Null if there was nothing left to do. */
export type Undone = ReplyPart | string | null;

/** A replier that can name the tasks of a call. */
export interface Describer extends Replier {
  tasks: Task[];
}

type Services = Record<string, Type<object>>;

/** The context of a command, with an instance of each service that it `uses`. */
export type Using<Uses extends Services = Services> = CommandContext & {
  [Key in keyof Uses]: InstanceType<Uses[Key]>;
};

/** How a result becomes part of the reply. */
export interface Wording<Result = unknown> {
  /** From the result alone, so that a reply cannot claim more than was stored. */
  confirm(result: Result, replier: Replier): ReplyPart | ReplyPart[];
  /** Two results in a row as one, if they can share a confirmation. */
  merge?(first: Result, second: Result): Result | null;
}

/** All that the product knows about one thing that a user can ask for. */
export interface Command<
  Name extends string = string,
  Input extends z.ZodObject = z.ZodObject,
  Uses extends Services = Services,
  Result = unknown,
> extends Wording<Result> {
  name: Name;
  /** A model is told this. */
  description: string;
  /** An optional field is for our own code to set, and no model sees it. */
  input: Input;
  risk: Risk;
  /** It calls a connected tool, so it runs outside any transaction, and never twice. */
  tool?: Capability | 'any';
  /** No model is offered it. */
  isInternal?: true;
  /** Texts that ask for it. `[words](field)` marks the words that fill a field of the input. */
  examples: readonly string[];
  /** Its input, from words that the local reader gave its name as their label. Null if they lack something. */
  read?(heard: Heard, context: TurnContext): (z.infer<Input> & { confidence?: number }) | null;
  uses?: Uses;
  run(input: z.infer<Input>, context: Using<NoInfer<Uses>>): Result | Promise<Result>;
  undo?(memo: object, context: Using<NoInfer<Uses>>): Undone | Promise<Undone>;
  /** Completes "Should I ...?" with everything that a yes would agree to. */
  describe?(input: z.infer<Input>, describer: Describer): string;
  /** A lighter way to ask, for when the call is a reader's guess. */
  offer?(input: z.infer<Input>, describer: Describer): Offer;
}

export interface Offer extends ReplyPart {
  question: Question;
}

/** What running a command came to. */
export interface Outcome {
  command: Wording;
  result: unknown;
}

export type CallOf<Defined extends { name: string; input: z.ZodObject }> = Defined extends unknown
  ? Call<Defined['name']> &
      (keyof Defined['input']['shape'] extends never ? unknown : z.infer<Defined['input']>)
  : never;

export function defineCommand<
  const Name extends string,
  Input extends z.ZodObject,
  Result,
  // eslint-disable-next-line @typescript-eslint/no-generated-empty-object-type -- It uses no service.
  Uses extends Services = Record<never, never>,
>(command: Command<Name, Input, Uses, Result>): Command<Name, Input, Uses, Result> {
  return command;
}

/** For an `input`, where there is none. */
export const nothing = z.object({});

/** For a field that a model is offered, and that our own calls may leave out. */
export function mayBeLeftOut<Field extends z.ZodType>(
  field: Field,
): z.ZodNullable<z.ZodOptional<Field>> {
  return field.optional().nullable();
}

/** A `confirm` for a command whose `run` words what a tool answered. */
export function asWorded(parts: ReplyPart | ReplyPart[]): ReplyPart | ReplyPart[] {
  return parts;
}

/** For a call that was stored with a question. */
export function callSchema<Name extends string, Shape extends z.ZodRawShape>(command: {
  name: Name;
  input: z.ZodObject<Shape>;
}): z.ZodObject<Shape & { command: z.ZodLiteral<Name> }> {
  return z.object({ ...command.input.shape, command: z.literal(command.name) });
}
