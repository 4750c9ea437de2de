import type { ResponseFunctionToolCall } from 'openai/resources/responses/responses';
import { withoutPayCode } from '../../billing/access.js';
import type { Action } from '../actions/action.js';
import { ifConfirmed } from '../dialogue/pending.js';
import type { Situation } from '../dialogue/situation.js';
import type { Outcome } from '../outcome.js';
import type { Turn } from '../turns/turn.js';
import type { Speaker } from '../../language/wording/speaker.js';
import { wordReply } from '../wording/word-reply.js';
import { describeTasks } from './context.js';
import { parseCall } from './tools.js';

const MOST_CALLS = 12;
/** Closing more than this at once, on a model's reading alone, needs the user's yes. */
const MOST_CLOSED_UNASKED = 5;

/** Carries out the tool calls of one turn, within the limits that hold whatever the model asks. */
export class ToolRunner {
  /** What the last read found, to send if the model then fails to put it into words. */
  lastRead: Outcome[] = [];
  private readonly results = new Map<string, object>();
  private closed = 0;

  constructor(
    private readonly turn: Turn,
    private readonly situation: Situation,
    private readonly speaker: Speaker,
  ) {}

  /** The same call twice gets the same result, and happens once. */
  async run({ name, arguments: json }: ResponseFunctionToolCall): Promise<object> {
    const call = parseCall(name, json, this.situation.capabilities);
    if ('problem' in call) return { error: call.problem, changed: false };
    const key = JSON.stringify(call.action);
    const earlier = this.results.get(key);
    if (earlier) return earlier;
    if (this.results.size >= MOST_CALLS || this.turn.isSettled) {
      return { error: 'No more tools can run for this text.', changed: false };
    }

    const result = await (call.effect === 'change'
      ? this.change(call.action)
      : this.read(call.action, call.effect === 'read_outside'));
    this.results.set(key, result);
    return result;
  }

  private async read(action: Action, isOutside: boolean): Promise<object> {
    this.turn.hasReadOutsideText ||= isOutside;
    this.lastRead = await this.turn.look(action);
    const errands = this.lastRead.filter((outcome) => outcome.type === 'errand');
    // A tool's fault is for our own words, which carry the link that mends it.
    if (errands.some(({ isFinal }) => isFinal)) this.turn.say(...this.lastRead);
    return {
      data: errands[0]?.data ?? this.inWords(this.lastRead),
      tasks: this.tasksIn(this.lastRead),
    };
  }

  private async change(action: Action): Promise<object> {
    // A mistyped id is for the model to put right, and is nothing to tell the user about.
    if (!this.knowsTasksOf(action))
      return { error: 'They have no such open task.', changed: false };
    if (this.needsYes(action)) {
      // A task is added on a yes only after outside text, which its title may repeat.
      const pending = ifConfirmed(
        action.action === 'add_tasks' ? { ...action, hasOutsideTitles: true } : action,
      );
      this.turn.say({
        type: 'confirm_action',
        proposed: action,
        known: this.situation.openTasks,
        pending,
      });
      return { changed: false, appWillAskThemFirst: true };
    }
    const outcomes = await this.turn.act(action);
    return { appWillText: this.inWords(outcomes), tasks: this.tasksIn(outcomes) };
  }

  private knowsTasksOf(action: Action): boolean {
    const added = this.turn.outcomes.flatMap((each) => ('tasks' in each ? each.tasks : []));
    const known = new Set([...this.situation.openTasks, ...added].map(({ id }) => id));
    if ('moves' in action) return action.moves.every(({ taskId }) => known.has(taskId));
    if ('taskIds' in action) return action.taskIds.every((id) => known.has(id));
    return !('taskId' in action) || known.has(action.taskId);
  }

  /** After outside text, there is no telling whether the user or that text asked for a change. */
  private needsYes(action: Action): boolean {
    if (action.action === 'drop_tasks' || action.action === 'complete_tasks') {
      this.closed += action.taskIds.length;
      if (this.closed > MOST_CLOSED_UNASKED) return true;
    }
    return this.turn.hasReadOutsideText && action.action !== 'hold_for_crisis';
  }

  private inWords(outcomes: Outcome[]): string {
    return withoutPayCode(wordReply(outcomes, this.speaker).body);
  }

  private tasksIn(outcomes: Outcome[]): object[] {
    const tasks = outcomes.flatMap((outcome) => ('tasks' in outcome ? outcome.tasks : []));
    return describeTasks(tasks, this.speaker.zone);
  }
}
