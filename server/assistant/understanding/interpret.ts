import type { Message } from '../../conversations/message.entity.js';
import { read } from '../../language/patterns/read.js';
import { stockReply, type StockReply } from '../commands/talk/stock-reply.js';
import type { TurnContext } from '../dialogue/turn-context.js';
import { readExample } from './exact/examples.js';
import { guard } from './guard.js';
import type { Interpretation } from './interpretation.js';
import { isAsking } from './rules/answers.js';
import { decide } from './rules/decide.js';
import { mayWantChange, needsModel } from './rules/needs-model.js';
import { readToolRequest } from './rules/tools/read-tool-request.js';

/** Text and context in, commands out. It stores nothing. */
export function interpret(context: TurnContext): Interpretation {
  const guarded = guard(context.text);
  if (guarded) return guarded;

  const reading = read(context.text, context);
  const forTool = readToolRequest(reading, context);
  if (forTool) return forTool;
  // After "What should I remind you about?", any words are the reminder.
  const example = !isAsking('title', reading, context) && readExample(context.text);
  if (example) return { intent: example.command, commands: [example] };

  const commands = decide(reading, context);
  return {
    intent: reading.requests[0].intent,
    commands,
    needsModel: needsModel(reading, commands, context),
    mayWantChange: mayWantChange(reading, context),
  };
}

/** The same, for a stored text that may have changed consent or have no words. */
export function interpretMessage(text: Message, context: TurnContext): Interpretation {
  const only = (reply: StockReply): Interpretation => ({
    intent: reply,
    commands: [stockReply(reply)],
  });
  if (text.consentChange === 'opted_in') return only('opted_in');
  if (!text.body.trim()) return only(text.mediaCount ? 'media_only' : 'not_understood');
  return interpret(context);
}
