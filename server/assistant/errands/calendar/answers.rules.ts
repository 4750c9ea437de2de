import { decide } from '../../dialogue/decide.js';
import type { Situation, Step } from '../../dialogue/situation.js';
import { onlyNamed } from '../../../language/match-title.js';
import { remark } from '../../outcome.js';
import { namedDays, whenIn } from '../../../language/patterns/mentions.js';
import { whole } from '../../../language/patterns/pattern.js';
import { read } from '../../../language/patterns/read.js';
import type { Reading } from '../../../language/patterns/reading.js';
import { readPointer } from '../../../language/patterns/target.js';
import { readWholeTime } from '../../../language/time/find-times.js';
import type { ErrandFinding } from '../errand-rules.js';
import { interruptedQuestion, topicOf, type Topic } from './calendar-topic.js';
import type { Change, EventRef } from './calendar.types.js';
import { moveTo } from './changes.rules.js';
import { CALENDAR_NAME, likelyTime, takeLength } from './event-words.js';

type WhichTopic = Extract<Topic, { is: 'which' }>;

const THE_TASK = whole`(?:just )?(?:the |my )?(?:task|reminder|to-?do)(?: one)?`;
const THE_EVENT = whole`(?:just )?(?:the |my |on )?(?:(?:calendar )?event|meeting|${CALENDAR_NAME})(?: one)?`;
const NEITHER = whole`neither|none(?: of (?:them|those))?|never ?mind|nvm|forget it`;

function changing(event: EventRef, change: Change, isConfirmed = false): Step[] {
  return [{ action: 'change_chosen_event', event, change, isConfirmed }];
}

function pickOptions(
  words: string,
  topic: WhichTopic,
  situation: Situation,
): WhichTopic['options'] {
  const { options } = topic;
  if (THE_EVENT.test(words)) return options;
  const bare = words.replace(/^the |\bone\b/gi, ' ').trim();
  const when = whenIn(bare, situation);
  if (!when) return onlyNamed(bare, options);
  const days = namedDays(when);
  return options.filter(
    ({ date, time }) =>
      (!days || (date >= days.first && date <= days.last)) &&
      (!when.time || time === when.time || time === when.otherTime),
  );
}

function answerWhich(words: string, topic: WhichTopic, situation: Situation): Step[] | null {
  const { options, change, taskRequest: text } = topic;
  const forTask = text === null ? [] : [decide(read(text, situation), { ...situation, text })];
  const numbered = [...forTask, ...options.map(({ event }) => changing(event, change))];
  const pointer = readPointer(words);
  if (pointer?.by === 'all' && forTask[0] && options.length === 1) return numbered.flat();
  if (pointer?.by === 'numbers') {
    const [number = 0, another] = pointer.numbers;
    return another ? null : (numbered.at(number < 0 ? number : number - 1) ?? null);
  }
  if (THE_TASK.test(words)) return forTask[0] ?? null;
  const [option, another] = pickOptions(words, topic, situation);
  return option && !another ? changing(option.event, change) : null;
}

function answer(
  words: string,
  topic: Topic,
  situation: Situation,
  reading: Reading,
): Step[] | null {
  const { intent } = reading.requests[0];
  if (topic.is === 'event') {
    const { event, undo } = topic;
    if (intent === 'undo') {
      return event && undo ? changing(event, undo, true) : [remark('nothing_to_undo')];
    }
    const correction = event && intent === 'time_only' && moveTo(words, situation);
    return correction ? changing(event, correction) : null;
  }
  if (intent === 'no' || intent === 'undo' || NEITHER.test(words)) return [remark('declined')];
  if (topic.is === 'when_to_move') {
    const change = moveTo(words, situation);
    return change && changing(topic.event, change);
  }
  if (topic.is === 'when_to_add') {
    const { errand } = topic;
    const { rest, minutes } = takeLength(words.replace(/\ball[- ]day\b/i, ''));
    const when = readWholeTime(rest, situation);
    if (!when || when.repeat) return null;
    const time = likelyTime(when, errand.title);
    return [{ ...errand, date: when.date, time, minutes: minutes ?? errand.minutes }];
  }
  const isAnswer =
    ['other', 'choice', 'time_only'].includes(intent) || /^\w+(?: \w+)?$/.test(words);
  return isAnswer ? answerWhich(words, topic, situation) : null;
}

/** Reads a text as the answer to our last question about the calendar, or as taking it back. */
export function readCalendarAnswer(
  words: string,
  situation: Situation,
  reading: Reading,
): ErrandFinding | null {
  const topic = topicOf(situation) ?? interruptedQuestion(reading.requests[0], situation);
  const steps = topic && answer(words, topic, situation, reading);
  return steps && { intent: 'calendar_answer', steps };
}
