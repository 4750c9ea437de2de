import type { Task } from '../../../tasks/task.entity.js';
import { COMMANDS } from '../../commands/registry.js';
import type { TurnContext } from '../../dialogue/turn-context.js';
import type { Label } from './labels.js';
import { runsOf, textOf, type Part } from './split.js';
import { tasksNamed } from './targets.js';
import { wantedTime } from './times.js';
import { titlesOf } from './titles.js';

/** What a label comes to when its command's reader finds too little. */
const OTHERWISE: Partial<Record<Label, Label>> = {
  add_steps: 'add_tasks',
  add_to_list: 'add_tasks',
  tick_off_list: 'complete_tasks',
  record_progress: 'defer_tasks',
  report_ran_out: 'talk',
  wait_for: 'talk',
  take_break: 'talk',
  set_quiet_spell: 'talk',
};

/** Lets the command that a part is labelled with read it, if it has a reader of its own. */
export function readByCommand(part: Part, focus: readonly Task[], context: TurnContext): Part {
  const [name = '', way = ''] = part.label.split('.');
  const command = COMMANDS.find((each) => each.name === name && 'read' in each);
  if (!command) return part;
  const input = command.read?.(
    {
      words: textOf(part),
      way,
      titles: titlesOf(part),
      time: wantedTime(part, context),
      target: runsOf(part, 'target')
        .map((words) => textOf({ ...part, words }))
        .join(' '),
      named: tasksNamed(part.words, part, focus).tasks,
      focus,
    },
    context,
  );
  if (input) return { ...part, call: { ...input, command: name } };
  // With no goal, "wrote 300 words" is only good news.
  const isNews = name === 'record_progress' && part.words.every(({ names }) => !names[0]);
  return { ...part, label: isNews ? 'talk.good' : (OTHERWISE[part.label] ?? 'talk') };
}
