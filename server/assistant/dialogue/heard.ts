import type { Task } from '../../tasks/task.entity.js';

/** What the local reader found in the part of a text that it took for one command. */
export interface Heard {
  /** The part, as typed. */
  words: string;
  /** What follows the dot in its label, if anything. */
  way: string;
  /** The words tagged as new titles, as the time, and as the thing meant. */
  titles: string[];
  time: string;
  target: string;
  /** The open tasks that it names. */
  named: Task[];
  /** Those that "it" would mean. */
  focus: readonly Task[];
}
