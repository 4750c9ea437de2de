import { Injectable } from '@nestjs/common';
import type { ResponseInputItem } from 'openai/resources/responses/responses';
import { realNow } from '../../../platform/clock.js';
import { after } from '../../../platform/local-time.js';
import { InjectSettings, type Settings } from '../../../platform/settings.js';
import { Speakers } from '../../../scheduler/wording/speakers.js';
import type { Task } from '../../../tasks/task.entity.js';
import { rememberFact } from '../../commands/notes/remember-fact.js';
import type { TurnContext } from '../../dialogue/turn-context.js';
import type { ModelWords } from '../../turn/compose-reply.js';
import { Executor } from '../../turn/executor.js';
import type { Turn } from '../../turn/turn.js';
import { Backgrounds } from './backgrounds.js';
import { describeBackground, describeNow } from './context.js';
import { NOTHING_CHANGED } from './footnotes.js';
import { instructionsFor } from './instructions.js';
import { ModelClient } from './model.client.js';
import { checkOutput, withoutClaims } from './output-check.js';
import { ToolRunner } from './tool-runner.js';
import { functionTools } from './tools.js';
import { dodgeIn } from './unmet-request.js';

const MOST_STEPS = 5;
/** Four SMS segments, which is room for three small steps. */
const LONGEST_REPLY = 600;

/** Lets the model take a turn: it calls tools until it answers, or runs out of steps or time. */
@Injectable()
export class ModelTurn {
  constructor(
    private readonly model: ModelClient,
    private readonly executor: Executor,
    private readonly backgrounds: Backgrounds,
    private readonly speakers: Speakers,
    @InjectSettings() private readonly settings: Settings,
  ) {}

  /** Returns its words once they have passed the check. What it did is in the turn's outcomes. */
  async run(turn: Turn, context: TurnContext, mayWantChange: boolean): Promise<ModelWords | null> {
    const { profile, outcomes } = turn;
    // Remembering "post the lease at 4" as a fact would not bring a reminder.
    const isUnmet = (): boolean =>
      mayWantChange && outcomes.every(({ command }) => command === rememberFact);
    const { openTasks, prompts, now, text } = context;
    const speaker = this.speakers.for(profile);
    const tools = new ToolRunner(this.executor, turn, context, speaker);
    const allowed = { longest: LONGEST_REPLY, quotable: openTasks.map(({ title }) => title) };
    const discussed = prompts.slice(0, 1).flatMap(({ taskIds, listed }) => [...taskIds, ...listed]);
    const input: ResponseInputItem[] = [
      ...describeBackground(profile, await this.backgrounds.before(turn.text)),
      describeNow(profile, openTasks, discussed, now),
      { role: 'user', content: text },
    ];
    const request = {
      profileId: profile.id,
      instructions: instructionsFor('turn', speaker),
      tools: functionTools(context.capabilities),
      deadline: after(realNow(), this.settings.MODEL_TIMEOUT_MS),
      input,
    };

    let wasCorrected = false;
    for (let step = 1; step <= MOST_STEPS && !tools.isSettled; step++) {
      const mustAnswer = step === MOST_STEPS;
      const answer = await this.model.ask({ ...request, mustAnswer });
      if (!answer || (mustAnswer && answer.calls.length > 0)) break;
      input.push(...answer.transcript);

      for (const call of answer.calls) {
        const output = JSON.stringify(await tools.run(call));
        input.push({ type: 'function_call_output', call_id: call.call_id, output });
      }
      if (answer.calls.length > 0) continue;

      const hasActed = outcomes.length > 0;
      const checked = checkOutput(
        hasActed ? withoutClaims(answer.text, allowed) : answer.text,
        allowed,
      );
      const fault = 'fault' in checked ? checked.fault : isUnmet() && dodgeIn(checked.text);
      if ('text' in checked && !fault) return toWords(checked.text, isUnmet(), openTasks);
      if ((hasActed && !isUnmet()) || wasCorrected) break;
      wasCorrected = true;
      input.push({ role: 'developer', content: `That was not sent. ${fault} Try again.` });
    }

    if (outcomes.length > 0) return isUnmet() ? toWords('', true, openTasks) : null;
    if (!mayWantChange) outcomes.push(...tools.lastRead);
    return null;
  }
}

function namedIn(words: string, tasks: readonly Task[]): string[] {
  const lowered = words.toLowerCase();
  return tasks.filter(({ title }) => lowered.includes(title.toLowerCase())).map(({ id }) => id);
}

function toWords(text: string, awaitsChange: boolean, tasks: readonly Task[]): ModelWords {
  return {
    text: awaitsChange ? `${text}\n${NOTHING_CHANGED}`.trim() : text,
    taskIds: namedIn(text, tasks),
    awaitsChange,
  };
}
