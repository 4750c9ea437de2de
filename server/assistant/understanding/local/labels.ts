/** Labels that ask for something. Each is a command's name, and after a dot a way of asking for it. */
export const REQUESTS = [
  ...['add_tasks', 'add_tasks.bare', 'add_tasks.event', 'add_tasks.it'],
  ...['complete_tasks', 'defer_tasks', 'skip_tasks', 'drop_tasks', 'reopen_task', 'rename_task'],
  ...['move_tasks', 'move_tasks.series', 'start_task', 'start_task.stuck', 'keep_on'],
  ...[
    'set_goal',
    'add_steps',
    'ask_step',
    'record_progress',
    'set_habit',
    'wait_for',
    'take_break',
  ],
  ...[
    'show_record',
    'show_record.task',
    'report_ran_out',
    'add_to_list',
    'show_list',
    'tick_off_list',
  ],
  ...['set_text_level.less', 'set_text_level.more', 'set_task_pace', 'set_quiet_spell'],
  ...['list_tasks', 'whats_next', 'agenda', 'pause', 'resume', 'rest_today', 'settings'],
] as const satisfies string[];

/** These take their meaning from a neighbouring part, or from our question. */
const FRAGMENTS = ['time', 'name', 'undo', 'yes', 'no'] as const;

export const TALK = [
  ...[
    'talk',
    'talk.good',
    'talk.bad',
    'question',
    'question.dosing',
    'about',
    'ack',
    'thanks',
    'greeting',
  ],
] as const satisfies string[];

export type Label = (typeof REQUESTS | typeof FRAGMENTS | typeof TALK)[number];

export const LABELS: Label[] = [...REQUESTS, ...FRAGMENTS, ...TALK];

/** What a word is for: a new task's title, the time that is wanted, or the task that is meant. */
export type Role = 'title' | 'time' | 'target' | 'none';

export function isTalk(label: Label): boolean {
  return (TALK as readonly Label[]).includes(label);
}

/** Labels that come to the same thing share their chances. */
export function familyOf(label: Label): string {
  if (isTalk(label)) return 'talk';
  return label === 'time' ? 'move_tasks' : (label.split('.')[0] ?? label);
}
