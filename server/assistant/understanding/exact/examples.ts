import { normalise } from '../../../language/patterns/normalise.js';
import { COMMANDS, parseCall, type CommandCall } from '../../commands/registry.js';

/** `[words](field)` in an example. */
const SLOT = /\[([^\]]+)\]\((\w+)\)/g;

export function withoutMarks(example: string): string {
  return example.replace(SLOT, '$1');
}

function plain(text: string): string {
  return normalise(text).replace(/[\s.!?]+$/, '');
}

function patternOf(example: string): RegExp {
  const pieces = plain(example.replace(SLOT, '<$2>')).replace(/[.*+?^${}()|[\]\\]/g, '\\$&');
  return new RegExp(`^${pieces.replace(/<(\w+)>/g, '(?<$1>.+)')}$`, 'i');
}

/** A field that an example does not mark is null, so one with no marks is left to the command's own reader. */
const PATTERNS = COMMANDS.flatMap((command) => {
  const { name, input, examples } = command;
  const blank = Object.fromEntries(Object.keys(input.shape).map((field) => [field, null]));
  return examples
    .filter((example) => !('read' in command) || withoutMarks(example) !== example)
    .map((example) => ({ pattern: patternOf(example), blank, command: name }));
});

/** A text that is one of a command's examples, with any words in the marked places. */
export function readExample(text: string): CommandCall | null {
  const words = plain(text);
  for (const { pattern, blank, command } of PATTERNS) {
    const match = pattern.exec(words);
    const call = match && parseCall({ ...blank, ...match.groups, command });
    if (call) return call;
  }
  return null;
}
