import { at, speaker, task, TODAY } from '../../../test/support/wording.js';
import { outOfTheBlue, type SentQuestion } from '../dialogue/turn-context.js';
import { withoutMarks } from '../understanding/exact/examples.js';
import { interpret } from '../understanding/interpret.js';
import type { Command } from './command.js';
import { COMMANDS } from './registry.js';

const laundry = task('laundry', { remindedAt: at('09:58') });
const vitamins = task('vitamins', {
  repeat: { cadence: { unit: 'day', every: 1 }, startsOn: TODAY, time: '21:00' },
  occurrenceOn: TODAY,
  remindAt: at('21:00'),
});

function commandsFor(text: string, { tool }: Command) {
  const reminder = {
    kind: 'reminder',
    ask: 'done',
    taskIds: ['laundry'],
    listed: [],
    at: at('09:58'),
  };
  const { commands } = interpret({
    ...outOfTheBlue(text, speaker()),
    openTasks: [laundry, vitamins],
    prompts: [reminder as SentQuestion],
    capabilities: tool && tool !== 'any' ? [tool, 'files'] : [],
  });
  return commands.map(({ command }) => command);
}

it.each(
  COMMANDS.flatMap((command) =>
    command.examples.map((text) => [withoutMarks(text), command.name, command] as const),
  ),
)('reads %j as %s', (text, name, command) => {
  expect(commandsFor(text, command)).toEqual([name]);
});

it('names each command once', () => {
  expect(new Set(COMMANDS.map(({ name }) => name)).size).toBe(COMMANDS.length);
});

it('has an undo for whatever makes a change', () => {
  const changing = COMMANDS.filter(({ risk }) => risk !== 'read' && risk !== 'talk');
  expect(changing.filter(({ undo }) => !undo).map(({ name }) => name)).toEqual(['undo']);
});

it('can put into words whatever may wait for a yes, or be cut off', () => {
  const asking = COMMANDS.filter(
    ({ risk, tool, isInternal }) => risk !== 'read' && (tool || !isInternal),
  );
  expect(asking.filter(({ describe }) => !describe).map(({ name }) => name)).toEqual([
    'hold_for_crisis',
  ]);
});
