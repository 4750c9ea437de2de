import type { Ask } from '../../../conversations/pending-question.js';
import { matchTitle } from '../../../language/match-title.js';
import { wordsOf } from '../../../language/patterns/normalise.js';
import type { Meaning, Reading, Request } from '../../../language/patterns/reading.js';
import type { When } from '../../../language/time/when.js';
import { DAY, elapsed, HOUR } from '../../../platform/local-time.js';
import { idsOf } from '../../../scheduler/wording/fit.js';
import { parseCall, type CommandCall } from '../../commands/registry.js';
import { stockReply } from '../../commands/talk/stock-reply.js';
import { adding } from '../../commands/tasks/add-tasks.js';
import { replyInPlay } from '../../dialogue/focus.js';
import { readPending, type Pending } from '../../dialogue/pending.js';
import { openWithIds, type SentQuestion, type TurnContext } from '../../dialogue/turn-context.js';
import { guessed } from '../interpretation.js';
import { answerFocus, answerWaiting } from './check-back-answers.js';
import { isOnlyWilling, isShrug, isWholeheartedYes, soundsLikeTask } from './cues.js';
import {
  agrees,
  answerWithTime,
  bareTime,
  chosenTasks,
  type Answer,
  type Exchange,
} from './exchange.js';
import { certainly, isSure, IT, moveTo } from './meaning.js';
import { answerPick, answerTitle } from './naming-answers.js';
import { newTiming, timingOf } from './new-timing.js';
import { likely, sure } from './targets.js';
import { commandFor } from './task-requests.js';

/** After this long, an "ok" or a stray phrase is more likely to be about something else. */
const OPEN_FOR: Record<Ask, number> = {
  done: 2 * DAY,
  waiting: 2 * DAY,
  focus: DAY,
  step: DAY,
  time: DAY,
  tactic: DAY,
  start: 6 * HOUR,
  confirm: 6 * HOUR,
  which: 6 * HOUR,
  pick: 4 * HOUR,
  title: HOUR,
  command: 0,
};

const MAX_LOOSE_TIME_WORDS = 7;

const COMPLETE = { intent: 'complete_task', target: IT } as const;
const DEFER = { intent: 'defer_task', target: IT } as const;

const READERS: Record<Ask, (exchange: Exchange) => Answer> = {
  done: answerDone,
  focus: answerFocus,
  waiting: answerWaiting,
  // Any words can be a step, so `readSteps` has had the whole text before this.
  step: () => null,
  start: (exchange) => answerOffer(exchange, 'start_task', certainly(DEFER)),
  tactic: (exchange) => answerOffer(exchange, 'stuck', stockReply('declined')),
  pick: answerPick,
  time: answerTime,
  title: answerTitle,
  which: answerWhich,
  confirm: answerConfirm,
  command: () => null,
};

/** Reads a text as the answer to a question of ours. */
export function readAnswer(meaning: Meaning, context: TurnContext): Answer {
  const { request } = meaning;
  const said = { ...meaning, when: meaning.when ?? null, context };
  for (const question of openQuestions(request, context)) {
    const answer = question.ask && READERS[question.ask]({ ...said, question });
    if (answer) return answer;
  }
  return null;
}

/** Whether this text could be the answer to such a question. */
export function isAsking(ask: Ask, { requests }: Reading, context: TurnContext): boolean {
  return openQuestions(requests[0], context).some((question) => question.ask === ask);
}

/** It reads as a task, and we have asked for the day's one thing. */
export function mayBeTheirPick(reading: Reading, context: TurnContext): boolean {
  const [request] = reading.requests;
  const draft = request.intent === 'other' && request.draft;
  const isTask = draft ? soundsLikeTask(draft, context.text) : request.intent === 'add_task';
  return isTask && isAsking('pick', reading, context);
}

function openQuestions(request: Request, context: TurnContext): SentQuestion[] {
  const { prompts, now } = context;
  const reply = replyInPlay(request, context);
  return [...(reply ? [reply] : []), ...prompts.slice(0, 1)].filter(
    ({ ask, at }) => ask && elapsed(at, now) <= OPEN_FOR[ask],
  );
}

function answerDone(exchange: Exchange): Answer {
  const { question, request, confidence, context, words = '' } = exchange;
  if (request.intent === 'no') return isSure(exchange) ? certainly(DEFER) : null;
  if (request.intent === 'yes') {
    const isPromise = isOnlyWilling(words, question.kind === 'reminder');
    return isPromise ? stockReply('ack') : { request: COMPLETE, confidence };
  }
  const tasks = question.taskIds.length > 1 ? chosenTasks(exchange) : [];
  if (tasks.length === 0) return answerWithTime(exchange);
  return commandFor(COMPLETE, request.intent === 'choice' ? sure(tasks) : likely(tasks), context);
}

function answerOffer(exchange: Exchange, intent: 'start_task' | 'stuck', ifNo: Answer): Answer {
  if (agrees(exchange)) return certainly({ intent, target: IT });
  return exchange.request.intent === 'no' ? ifNo : answerWithTime(exchange);
}

function answerTime(exchange: Exchange): Answer {
  const { question, request, when, context } = exchange;
  if (request.intent === 'no' || (!when && isShrug(context.text))) return stockReply('declined');
  const { event } = readPending(question.pending);
  if (event) return answerEventTime(event, exchange);

  const tasks = openWithIds(question.taskIds, context);
  if (tasks.length === 0) return null;
  if (request.intent === 'yes' && !when) return { command: 'ask_time', taskIds: idsOf(tasks) };
  if (!when) return null;
  if (bareTime(exchange)) return commandFor(moveTo(when), sure(tasks), context);
  const isLoose = request.intent === 'yes' || (request.intent === 'other' && !request.draft);
  const isBrief = wordsOf(context.text).length <= MAX_LOOSE_TIME_WORDS;
  return isLoose && isBrief ? commandFor(moveTo(when), likely(tasks), context) : null;
}

function answerEventTime(event: Required<Pending>['event'], exchange: Exchange): Answer {
  const { title, leadMinutes } = event;
  if (agrees(exchange)) return { command: 'ask_event_time', ...event };
  const when = bareTime(exchange);
  if (!when) return null;
  const timing = { ...timingOf(when), meaning: 'appointment', leadMinutes } as const;
  return adding([{ title, timing, keepOn: false }]);
}

function answerWhich(exchange: Exchange): Answer {
  const { question, request, context } = exchange;
  if (request.intent === 'no') return stockReply('declined');
  const waiting = readPending(question.pending).request;
  const offered = openWithIds(question.taskIds, context);
  let tasks = chosenTasks(exchange);
  if (agrees(exchange) && offered.length === 1 && !question.hasLaterText) tasks = offered;
  // "Call mom" names one of the choices, though on its own it would be a new task.
  if (request.intent === 'add_task' && !request.tasks[0].timing) {
    const { matches, strong } = matchTitle(request.tasks[0].title, offered);
    tasks = strong && matches.length === 1 ? matches : [];
  }
  return waiting && tasks.length > 0 ? commandFor(waiting, sure(tasks), context) : null;
}

/** "Yes move them", "yes add it": the words after the yes only repeat ours. */
function echoesOffer({ request, when, context }: Exchange): boolean {
  const addsNothing =
    request.intent === 'yes' ||
    (request.intent === 'add_task' && !request.tasks[0].title) ||
    (request.intent === 'reschedule_task' && !request.to && request.target.by !== 'words');
  return addsNothing && !when && isWholeheartedYes(context.text);
}

function answerConfirm(exchange: Exchange): Answer {
  const { question, request } = exchange;
  if (request.intent === 'no' || request.intent === 'undo') return stockReply('declined');
  const { confirmed, also = [] } = readPending(question.pending);
  const calls = [confirmed ?? [], also].flat().flatMap((stored) => parseCall(stored) ?? []);
  const [call, another] = calls;
  if (!call) return null;
  if (agrees(exchange) || echoesOffer(exchange)) return question.hasLaterText ? null : calls;

  // "Want me to add it?" can be answered with when, and "Should I move it to 2?" with "make it 3".
  const isCorrection = request.intent === 'reschedule_task' && request.target.by === 'context';
  const when = isCorrection ? exchange.when : bareTime(exchange);
  return when && !another ? retimed(call, when, exchange.context) : null;
}

function retimed(call: CommandCall, when: When, context: TurnContext): CommandCall | null {
  const { time, namesDay, otherTime } = when;
  switch (call.command) {
    case 'add_tasks':
      return {
        ...call,
        tasks: call.tasks.map((task) => ({ ...task, timing: timingOf(when) })),
        pickedOn: null,
      };
    case 'move_tasks': {
      const moves = call.moves.flatMap(({ taskId, timing: offered }) => {
        const [task] = openWithIds([taskId], context);
        const to = {
          by: 'when',
          when: namesDay ? when : { ...when, date: offered.date, namesDay: true },
        } as const;
        const timing = task && newTiming(task, to, context);
        return timing ? { taskId, timing } : [];
      });
      return moves.length > 0 ? { ...call, moves } : null;
    }
    case 'add_event':
      return guessed({ ...call, date: namesDay ? when.date : call.date, time: time ?? call.time });
    case 'change_event':
    case 'change_chosen_event': {
      if (call.change.to !== 'move') return null;
      const change = {
        ...call.change,
        ...(namesDay && { date: when.date }),
        ...(time && { time, eitherHalf: otherTime !== null }),
      };
      return guessed({ ...call, change });
    }
    default:
      return null;
  }
}
