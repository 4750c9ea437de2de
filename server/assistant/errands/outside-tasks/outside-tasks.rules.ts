import { z } from 'zod';
import { TOOL_NAMES } from '../../../../common/contracts/integrations.js';
import { after, elapsed, HOUR, MINUTE, wallClock } from '../../../platform/local-time.js';
import type { Situation, Step } from '../../dialogue/situation.js';
import { remark } from '../../outcome.js';
import { draftOne } from '../../../language/patterns/draft.js';
import { core, normalise } from '../../../language/patterns/normalise.js';
import { capture, part, whole } from '../../../language/patterns/pattern.js';
import type { Reading } from '../../../language/patterns/reading.js';
import { readPointer } from '../../../language/patterns/target.js';
import { readWholeTime } from '../../../language/time/find-times.js';
import { reported } from '../errand-outcome.js';
import type { ErrandFinding } from '../errand-rules.js';
import { topicSchema, type TaskTool, type Topic } from './outside-tasks.types.js';
import { teamsNamed } from './teams.js';

const pendingSchema = z.object({ outsideTask: topicSchema });

const LONGEST_REQUEST = 400;
const OPEN_FOR = 2 * HOUR;
const NO_REPEATS = "I can't make it repeat there, so that is only the first date.";

const PUT = part`add|put|stick|pop|throw|save|send|log|file`;
const MAKE = part`make|create|open|file|add|log|raise|new`;
const ITEM = part`task|to-?do|item|issue|ticket|bug`;
const CALLED = part`(?: ?[:,-] ?| (?:called|titled|named|for|about|to|that says|saying) | )`;
/** "In the Design team", "for team ENG". */
const TEAM = new RegExp(
  part`,? (?:in|for|on|under) (?:the )?(?:team ([\w&-]+)|([\w&-]+(?: [\w&-]+)?) team)(?=:|$)`,
  'i',
);

function formsFor(name: string): { adds: RegExp[]; addsFor: RegExp; lists: RegExp } {
  const tool = part`(?:my |the |our )?${name}(?: list| inbox| app| board| backlog)?`;
  const onto = part`(?:to|in|into|on|onto|2) ${tool}`;
  const items = part`(?:${ITEM})s`;
  return {
    adds: [
      whole`${MAKE} (?:me )?(?:an? )?(?:new )?(?:${name} ${ITEM}|${ITEM} ${onto})(?:${CALLED}(.+))?`,
      whole`${MAKE} (?:an? )?(?:new )?${ITEM}${CALLED}(.+?) ${onto}`,
      whole`${PUT} (?:this )?${onto}${CALLED}(.+)`,
      whole`${PUT} (.+) ${onto}(?: for me)?`,
      whole`${name}(?: ${ITEM})?: ?(.+)`,
    ],
    addsFor: whole`${PUT} (.+) ${onto},? (?:for |due |by )?(.+)`,
    lists: whole`
      (?:what(?:'s| is| do i have| have i got)(?: due| left| overdue| assigned to me)?|anything(?: due)?) (?:in|on) ${tool}(?: today)?
      |(?:(?:show|list|check|sync|refresh|what are)(?: me)? )(?:my )?(?:${name} ${items}|${items} (?:in|on|from) ${tool})
      |(?:show|list|check|refresh)(?: me)? ${tool}|(?:my )?${name} ${items}`,
  };
}

const TOOLS: [TaskTool, ReturnType<typeof formsFor>][] = [
  ['todoist', formsFor(part`to-?doist|todist|todosit|todois`)],
  ['linear', formsFor(part`linear`)],
];
const POINTS_BACK = whole`it|that|this|them|these|those|everything|all(?: of)? my tasks|my (?:tasks|list)`;

/** "Add milk to Todoist", "make a Linear issue: fix the login", "what's due in Linear?". */
export function readOutsideTaskRequest(
  reading: Reading,
  situation: Situation,
): ErrandFinding | null {
  const text = situation.text.trim();
  if (text.length > LONGEST_REQUEST || text.includes('\n')) return null;
  const words = core(normalise(text));
  for (const [tool, { adds, addsFor, lists }] of TOOLS) {
    if (lists.test(words)) {
      return { intent: 'list_outside_tasks', steps: [{ action: 'list_outside_tasks', tool }] };
    }
    const team = tool === 'linear' ? capture(words, TEAM) : null;
    const rest = team ? words.replace(TEAM, '') : words;
    // Only a time may follow the tool's name: "in linear algebra" is no request.
    const tail = addsFor.exec(rest)?.[2];
    const isTimed = tail && readWholeTime(tail, situation);
    const phrase = capture(rest, ...adds, ...(isTimed ? [addsFor] : []));
    if (phrase === null) continue;
    const steps = adding(tool, phrase, team, situation);
    return { intent: 'add_outside_task', steps, prefersModel: POINTS_BACK.test(phrase) };
  }
  const topic = topicOf(situation);
  const steps = topic && answer(words, topic, reading);
  return steps && { intent: 'outside_task_answer', steps };
}

function adding(tool: TaskTool, phrase: string, team: string | null, situation: Situation): Step[] {
  const { title, timing } = draftOne(phrase, situation).draft;
  if (!title || POINTS_BACK.test(phrase)) {
    return [reported(`Tell me what to call it, as in "${TOOL_NAMES[tool]}: book the venue".`)];
  }
  const { date = null, time = null } = timing?.inMinutes
    ? wallClock(after(situation.now, timing.inMinutes * MINUTE), situation.zone)
    : (timing ?? {});
  const errand = { action: 'add_outside_task', tool, title, date, time, team } as const;
  return timing?.repeat ? [errand, reported(NO_REPEATS)] : [errand];
}

function topicOf({ prompts: [last], now }: Situation): Topic | null {
  if (last?.ask !== 'errand' || elapsed(last.at, now) > OPEN_FOR) return null;
  return pendingSchema.safeParse(last.pending).data?.outsideTask ?? null;
}

function answer(words: string, topic: Topic, { requests: [{ intent }] }: Reading): Step[] | null {
  if (topic.is === 'added') {
    const says = `I can't take that back. Delete it in ${TOOL_NAMES[topic.tool]}, and it leaves my list too.`;
    return intent === 'undo' ? [reported(says)] : null;
  }
  if (intent === 'no' || intent === 'undo') return [remark('declined')];
  const pointer = readPointer(words);
  const numbered =
    pointer?.by === 'numbers' ? pointer.numbers.map((n) => topic.teams[n - 1]) : null;
  const [team, another] = numbered ?? teamsNamed(words, topic.teams);
  return team && !another ? [{ ...topic.errand, team: team.key }] : null;
}
