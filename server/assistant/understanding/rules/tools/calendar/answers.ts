import { onlyNamed } from '../../../../../language/match-title.js';
import { namedDays, whenIn } from '../../../../../language/patterns/mentions.js';
import { whole } from '../../../../../language/patterns/pattern.js';
import type { Reading } from '../../../../../language/patterns/reading.js';
import { readPointer } from '../../../../../language/patterns/target.js';
import { readWholeTime } from '../../../../../language/time/find-times.js';
import type { Change, EventRef } from '../../../../commands/calendar/inputs.js';
import { interruptedQuestion, topicOf, type Topic } from '../../../../commands/calendar/topic.js';
import type { CommandCall } from '../../../../commands/registry.js';
import { stockReply } from '../../../../commands/talk/stock-reply.js';
import type { TurnContext } from '../../../../dialogue/turn-context.js';
import type { Interpretation } from '../../../interpretation.js';
import { read } from '../../../read.js';
import { decide } from '../../decide.js';
import { moveTo } from './changes.js';
import { CALENDAR_NAME, likelyTime, takeLength } from './event-words.js';

type WhichTopic = Extract<Topic, { is: 'which' }>;

const THE_TASK = whole`(?:just )?(?:the |my )?(?:task|reminder|to-?do)(?: one)?`;
const THE_EVENT = whole`(?:just )?(?:the |my |on )?(?:(?:calendar )?event|meeting|${CALENDAR_NAME})(?: one)?`;
const NEITHER = whole`neither|none(?: of (?:them|those))?|never ?mind|nvm|forget it`;

function changing(event: EventRef, change: Change): CommandCall[] {
  return [{ command: 'change_chosen_event', event, change, isConfirmed: false }];
}

function pickOptions(
  words: string,
  topic: WhichTopic,
  context: TurnContext,
): WhichTopic['options'] {
  const { options } = topic;
  if (THE_EVENT.test(words)) return options;
  const bare = words.replace(/^the |\bone\b/gi, ' ').trim();
  const when = whenIn(bare, context);
  if (!when) return onlyNamed(bare, options);
  const days = namedDays(when);
  return options.filter(
    ({ date, time }) =>
      (!days || (date >= days.first && date <= days.last)) &&
      (!when.time || time === when.time || time === when.otherTime),
  );
}

function answerWhich(words: string, topic: WhichTopic, context: TurnContext): CommandCall[] | null {
  const { options, change, taskRequest: text } = topic;
  const forTask = text === null ? [] : [decide(read(text, context), { ...context, text })];
  const numbered = [...forTask, ...options.map(({ event }) => changing(event, change))];
  const pointer = readPointer(words);
  if (pointer?.by === 'all' && forTask[0] && options.length === 1) return numbered.flat();
  if (pointer?.by === 'numbers') {
    const [number = 0, another] = pointer.numbers;
    return another ? null : (numbered.at(number < 0 ? number : number - 1) ?? null);
  }
  if (THE_TASK.test(words)) return forTask[0] ?? null;
  const [option, another] = pickOptions(words, topic, context);
  return option && !another ? changing(option.event, change) : null;
}

function answer(
  words: string,
  topic: Topic,
  context: TurnContext,
  reading: Reading,
): CommandCall[] | null {
  const { intent } = reading.requests[0];
  if (topic.is === 'event') {
    const { event } = topic;
    const correction = event && intent === 'time_only' && moveTo(words, context);
    return correction ? changing(event, correction) : null;
  }
  if (intent === 'no' || intent === 'undo' || NEITHER.test(words)) return [stockReply('declined')];
  if (topic.is === 'when_to_move') {
    const change = moveTo(words, context);
    return change && changing(topic.event, change);
  }
  if (topic.is === 'when_to_add') {
    const { call } = topic;
    const { rest, minutes } = takeLength(words.replace(/\ball[- ]day\b/i, ''));
    const when = readWholeTime(rest, context);
    if (!when || when.repeat) return null;
    const time = likelyTime(when, call.title);
    return [{ ...call, date: when.date, time, minutes: minutes ?? call.minutes }];
  }
  const isAnswer =
    ['other', 'choice', 'time_only'].includes(intent) || /^\w+(?: \w+)?$/.test(words);
  return isAnswer ? answerWhich(words, topic, context) : null;
}

/** Reads a text as the answer to our last question about the calendar. */
export function readCalendarAnswer(
  words: string,
  context: TurnContext,
  reading: Reading,
): Interpretation | null {
  const topic = topicOf(context) ?? interruptedQuestion(reading.requests[0], context);
  const commands = topic && answer(words, topic, context, reading);
  return commands && { intent: 'calendar_answer', commands };
}
