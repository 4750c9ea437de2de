import type { Random } from '../../../../language/learning/random.js';
import { choose } from '../../../../language/learning/templates.js';
import type { Span } from '../../../../language/time/when.js';
import type { Label, Role } from '../labels.js';
import { entriesOf, type Titled } from '../task-words.js';

/** A line of an examples file: one part, or the parts of a whole text. */
export type Template = { label: Label; words: string }[];

export interface Example {
  text: string;
  parts: (Span & { label: Label })[];
  roles: (Span & { role: Role })[];
  open: Titled[];
  focus: Titled[];
}

interface BankTask extends Titled {
  /** What fills each slot that speaks of it. */
  slots: Record<string, string>;
}

const SLOT = /\{(~?)([a-z_]+)(\d?)\}/g;
const MARK = /\[([^\]]*)\]|<([^>]*)>|\*([^*]*)\*/g;
const NEW_TITLES = ['todo', 'thing', 'event', 'work'];
const TIMES = ['when', 'time', 'day', 'clock', 'length', 'repeat'];
/** So that the reader knows a request about a task that is not on the list. */
const UNLISTED = 0.12;

/** Fills templates in, and gives each text its own list of open tasks. */
export class Composer {
  private readonly bank: BankTask[];

  constructor(
    private readonly fillers: Map<string, string[]>,
    private readonly random: Random,
  ) {
    this.bank = Array.from({ length: 1500 }, () => this.newTask());
  }

  compose(template: Template): Example {
    const { random } = this;
    const tasks = Array.from({ length: 3 }, () => random.pick(this.bank));
    const [first] = tasks;
    const mayBeUnlisted = template.every(({ label }) =>
      /^(?:complete|drop|move|list|defer|reopen)/.test(label),
    );
    const isFormal = template.some(({ words }) => /reminder|list/.test(words));
    const isListed = !mayBeUnlisted || !random.chance(isFormal ? 4 * UNLISTED : UNLISTED);
    const saysIt = template.some(({ words }) => words.includes('_it}'));
    const example: Example = {
      text: '',
      parts: [],
      roles: [],
      open: isListed ? tasks : [random.pick(this.bank)],
      focus: first && isListed && (saysIt || random.chance(0.5)) ? [first] : [],
    };

    const isUnpunctuated = random.chance(0.3);
    for (const { label, words } of template) {
      const filled = choose(words, random).replace(
        SLOT,
        (_, quiet: string, slot: string, which: string) =>
          this.fill(slot, tasks[Number(which || 1) - 1], quiet !== ''),
      );
      const typed = this.withSlips(isUnpunctuated ? filled.replace(/[.,;!?](?= |$)/g, '') : filled);
      append(example, label, typed.replace(/ +/g, ' '));
    }
    return example;
  }

  filler(slot: string): string {
    const lines = this.fillers.get(slot);
    if (!lines) throw new Error(`An example has the slot {${slot}}, which has no fillers.`);
    return choose(this.random.pick(lines), this.random);
  }

  private fill(slot: string, task: BankTask | undefined, isOnlyMentioned: boolean): string {
    const words = task?.slots[slot] ?? this.filler(slot);
    if (isOnlyMentioned || /_it$|_verb$|^name$|^other$/.test(slot)) return words;
    if (NEW_TITLES.includes(slot)) return `[${words}]`;
    return TIMES.includes(slot) ? `<${words}>` : `*${words}*`;
  }

  private newTask(): BankTask {
    const fields = this.filler('task').split(/ *; */);
    const [title = '', name = '', noun = '', past = '', participle = '', ing = '', it = ''] =
      fields;
    const hasVerb = entriesOf({ title })[0]?.isVerb;
    const verb = hasVerb ? title.split(' ').slice(0, past.split(' ').length).join(' ') : 'do';
    const object = hasVerb && this.random.chance(0.6) ? title.slice(verb.length + 1) : name;
    const slots: BankTask['slots'] = { task: name, noun, done_verb: participle };
    for (const [slot, form] of Object.entries({
      do: verb,
      did: past,
      done: participle,
      doing: ing,
    })) {
      slots[slot] = `${form} ${object}`;
      // "Picked it up".
      slots[`${slot}_it`] = form.replace(/^\S+/, `$& ${it}`);
    }
    return { title, slots };
  }

  /** Swaps or drops a letter in a few words. */
  private withSlips(text: string): string {
    return text.replace(/[a-z]{5,}/g, (word) => {
      if (!this.random.chance(0.01)) return word;
      const at = 1 + this.random.below(word.length - 2);
      const middle = this.random.chance(0.5) ? `${word[at + 1]}${word[at]}` : word[at + 1];
      return `${word.slice(0, at)}${middle}${word.slice(at + 2)}`;
    });
  }
}

/** Adds a part, with its marks taken out and kept as roles. */
function append(example: Example, label: Label, marked: string): void {
  const start = example.text.length;
  let read = 0;
  for (const { 0: mark, 1: title, 2: time, 3: target, index } of marked.matchAll(MARK)) {
    const words = (title ?? time ?? target ?? '').replace(/[[\]<>*]/g, '');
    const from = (example.text += marked.slice(read, index)).length;
    const role = title ? 'title' : time ? 'time' : 'target';
    example.roles.push({ role, start: from, end: (example.text += words).length });
    read = index + mark.length;
  }
  example.text += `${marked.slice(read)} `;
  example.parts.push({ label, start, end: example.text.length });
}
