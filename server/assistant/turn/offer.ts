import type { Task } from '../../tasks/task.entity.js';
import type { Describer, Wording } from '../commands/command.js';
import { commandNamed } from '../commands/registry.js';
import { askingToRun, reported } from '../commands/reply-part.js';
import type { Call } from '../dialogue/call.js';
import { ifConfirmed } from '../dialogue/pending.js';

export interface Offered {
  call: Call;
  /** Those that the call names. */
  tasks: Task[];
  isGuess: boolean;
}

/** Asks for a yes. The words come from the call itself, so a yes is to exactly what will happen. */
export const offering: Wording<Offered> = {
  confirm({ call, tasks, isGuess }, replier) {
    const describer = { ...replier, tasks };
    const light = isGuess && commandNamed(call.command).offer?.({ ...call }, describer);
    if (light)
      return {
        ...light,
        question: { ...light.question, pending: ifConfirmed(call) },
        isUnsure: true,
      };
    const question = askingToRun(`Should I ${describe(call, describer)}?`, call);
    return reported('', { question, isFinal: true, isUnsure: isGuess });
  },
};

/** For a call to a tool that was under way when its turn broke off. */
export const interrupted: Wording<Call> = {
  confirm(call, replier) {
    const doing = describe(call, { ...replier, tasks: [] });
    return reported(`I was about to ${doing}, and can't tell if it went through.`);
  },
};

function describe(call: Call, describer: Describer): string {
  return commandNamed(call.command).describe?.({ ...call }, describer) ?? 'do that';
}
