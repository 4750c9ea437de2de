import { joinWithAnd } from '../../language/wording/phrasing.js';
import type { Task } from '../../tasks/task.entity.js';
import type { Describer, Wording } from '../commands/command.js';
import { commandNamed } from '../commands/registry.js';
import { reported } from '../commands/reply-part.js';
import { taskIdsOf } from '../commands/tasks/editing.js';
import type { Call } from '../dialogue/call.js';
import type { Pending } from '../dialogue/pending.js';

export interface Offered {
  calls: [Call, ...Call[]];
  /** Those that the calls name. */
  tasks: Task[];
  isGuess: boolean;
}

/** Asks for a yes. The words come from the calls themselves, so a yes is to exactly what will happen. */
export const offering: Wording<Offered> = {
  merge: (first, second) =>
    first.isGuess && second.isGuess
      ? {
          ...first,
          calls: [...first.calls, ...second.calls],
          tasks: [...first.tasks, ...second.tasks],
        }
      : null,
  confirm({ calls, tasks, isGuess }, replier) {
    const [call, ...also] = calls;
    const describerOf = (each: Call): Describer => {
      if (also.length === 0) return { ...replier, tasks };
      const ids = taskIdsOf(each);
      return {
        ...replier,
        tasks: [
          ...new Map(
            tasks.filter(({ id }) => ids.includes(id)).map((task) => [task.id, task]),
          ).values(),
        ],
      };
    };
    const doing = joinWithAnd(calls.map((each) => describe(each, describerOf(each))));
    const pending: Pending = { confirmed: call, ...(also.length > 0 && { also }), doing };

    const light =
      isGuess && !also[0] && commandNamed(call.command).offer?.({ ...call }, describerOf(call));
    if (light) return { ...light, question: { ...light.question, pending }, isUnsure: true };
    const question = {
      text: `Should I ${doing}?`,
      ask: 'confirm',
      pending,
      unasked: `I didn't ${doing}.`,
    } as const;
    return { says: '', about: tasks, question, isFinal: true, isUnsure: isGuess };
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
