import { randomUUID } from 'node:crypto';
import { at, speaker, task, TODAY } from '../../../../test/support/wording.js';
import type { Ask } from '../../../conversations/pending-question.js';
import type { Task } from '../../../tasks/task.entity.js';
import type { CommandCall } from '../../commands/registry.js';
import { outOfTheBlue, type SentQuestion, type TurnContext } from '../../dialogue/turn-context.js';
import { verdictOn } from '../policy.js';
import { read } from '../read.js';
import { decide } from './decide.js';

const FRIDAY = '2027-01-15';
const make = (title: string, fields: Partial<Task> = {}) =>
  task(title, { id: randomUUID(), ...fields });

const bank = make('call the bank', { remindedAt: at('09:50') });
const report = make('finish the report', { remindAt: at('16:00') });
const laundry = make('laundry');
const macaroni = make('buy mac and cheese');
const essay = make('essay', { dueOn: FRIDAY, remindAt: at('09:00', '2027-01-14') });
const dentist = make('dentist', {
  isAppointment: true,
  dueOn: FRIDAY,
  dueAt: at('15:00', FRIDAY),
  remindAt: at('14:00', FRIDAY),
});
const vitamins = make('take vitamins', {
  repeat: { cadence: { unit: 'day', every: 1 }, startsOn: TODAY, time: '21:00' },
  occurrenceOn: TODAY,
  remindOn: TODAY,
  remindAt: at('21:00'),
});
const stamps = make('buy stamps', { status: 'done' });
const OPEN = [bank, report, vitamins, essay, dentist, laundry, macaroni];

function sent(kind: SentQuestion['kind'], ask: Ask | null, tasks: Task[], time = '09:58') {
  const taskIds = tasks.map(({ id }) => id);
  return { kind, ask, taskIds, listed: tasks.length > 1 ? taskIds : [], at: at(time) };
}

/** A step in a few words: what is done or asked, to which tasks, and for when. */
function summarise(step: CommandCall): string {
  const titleOf = (id: string) => [...OPEN, stamps].find((one) => one.id === id)?.title;
  const when = (timing: { date: string; time: string | null } | null) =>
    timing ? ` @${timing.date.slice(8)} ${timing.time ?? 'any'}` : '';
  if (step.command === 'stock_reply') return step.reply;
  let subjects: unknown[] = [];
  if ('taskIds' in step) subjects = step.taskIds.map(titleOf);
  if ('taskId' in step) subjects = [titleOf(step.taskId)];
  if ('moves' in step) subjects = step.moves.map((m) => titleOf(m.taskId) + when(m.timing));
  if ('tasks' in step) subjects = step.tasks.map(({ title, timing }) => title + when(timing));
  if (step.command === 'skip_tasks' && step.on)
    subjects = [`${subjects} on ${step.on.first.slice(8)}`];
  const name = step.command.replace(/_tasks?$/, '');
  return `${verdictOn(step) !== 'act' ? 'offer to ' : ''}${name} ${subjects.join()}`.trim();
}

function table(name: string, fields: Partial<TurnContext>, rows: [string, string][]) {
  describe(name, () => {
    it.each(rows)('%s: %s', (text, expected) => {
      const { now, zone, country } = speaker();
      const history = { openTasks: OPEN, closedTasks: [stamps] };
      const context = { ...outOfTheBlue(text, { now, zone, country }), ...history, ...fields };
      expect(decide(read(text, context), context).map(summarise).join('; ')).toBe(expected);
    });
  });
}

table('after a reminder', { prompts: [sent('reminder', 'done', [bank], '09:50')] }, [
  ['yep', 'complete call the bank'],
  ['called them', 'complete call the bank'],
  ['yes, an hour ago', 'complete call the bank'],
  ['yep, and remind me to eat at 1', 'complete call the bank; add eat @12 13:00'],
  ['ok', 'ack'],
  ['👍', 'complete call the bank'],
  ['sounds good', 'ack'],
  ['yes I will', 'ack'],
  ['skipped it', 'defer call the bank'],
  ['no, tomorrow', 'move call the bank @13 any'],
  ['not yet', 'defer call the bank'],
  ["can't right now", 'defer call the bank'],
  ['in a bit', 'move call the bank @12 10:30'],
  ['20', 'move call the bank @12 10:20'],
  ['1hr', 'move call the bank @12 11:00'],
  ['im driving, remind me at 5', 'move call the bank @12 17:00'],
  ['they were closed, try tomorrow', 'move call the bank @13 any'],
  ['actually make it 5pm', 'move call the bank @12 17:00'],
  ['not yet, push it to 4', 'move call the bank @12 16:00'],
  ['10 more minutes', 'move call the bank @12 10:10'],
  ['yes I did it', 'complete call the bank'],
  ["don't need to anymore", 'drop call the bank'],
]);

table('after a list', { prompts: [sent('reply', null, OPEN)], previousIntent: 'list_tasks' }, [
  [
    'did 1, move the rest to tomorrow',
    'complete call the bank; move finish the report @13 16:00,laundry @13 any,buy mac and cheese @13 any',
  ],
  ['6 at 5pm', 'move laundry @12 17:00'],
  ['9 done', 'task_not_found'],
  ['all done', `offer to complete ${OPEN.map(({ title }) => title).join()}`],
  ['delete all', `offer to drop ${OPEN.map(({ title }) => title).join()}`],
]);

table('after a confirmation', { prompts: [sent('reply', null, [report])] }, [
  ['not 4, 6', 'move finish the report @12 18:00'],
  ['thursday is better', 'move finish the report @14 16:00'],
  ['change that to print the slides', 'rename finish the report'],
]);

table(
  'after a task was checked off',
  { prompts: [sent('reply', null, [stamps])], previousIntent: 'complete_task' },
  [
    ['done', 'complete buy stamps'],
    ['wait no, not yet', 'undo'],
    ["i didn't actually buy stamps", 'reopen'],
  ],
);

table('asked for the one thing', { prompts: [sent('checkin', 'pick', [laundry, essay])] }, [
  ['2', 'pick essay'],
  ['probably the laundry', 'pick laundry'],
  ['the insurance form', 'add the insurance form'],
  ['idk', 'declined'],
  ['stuck in traffic again', 'bad_news'],
]);

table('with nothing under discussion', {}, [
  ['essay and laundry done', 'complete essay,laundry'],
  ['report, essay and laundry done', 'complete finish the report; complete essay,laundry'],
  ['got the mac and cheese', 'complete buy mac and cheese'],
  ['laundry is folded', 'complete laundry'],
  ['worked on the essay', 'defer essay'],
  ['postponed the dentist', 'offer to complete dentist'],
  ['laundry on saturday', 'move laundry @16 any'],
  ['the report can wait till friday', 'move finish the report @15 16:00'],
  ['put off the report until friday', 'move finish the report @15 16:00'],
  ['call the bank at 3 instead', 'move call the bank @12 15:00'],
  ['remind me about the bank at 4', 'move call the bank @12 16:00'],
  ['essay due monday', 'move essay @18 any'],
  ['cancel the essay reminder and reschedule it for monday', 'move essay @18 09:00'],
  ['the dentist is at 4 now', 'move dentist @15 16:00'],
  ['dentist got cancelled', 'drop dentist'],
  ["when's the dentist?", 'list'],
  ['cancel vitamins tonight', 'skip take vitamins on 12'],
  ['no vitamins today', 'skip take vitamins on 12'],
  ['skip vitamins on friday', 'skip take vitamins on 15'],
  ['move vitamins to friday', 'offer to move take vitamins @15 21:00'],
  ['called the bank and did the laundry', 'complete call the bank,laundry'],
  ['move the car at 5', 'offer to add move the car @12 17:00'],
  ['I need to cancel my Netflix subscription', 'offer to add cancel my Netflix subscription'],
  ['remind me 30 minutes before the vet', 'ask_event_time'],
  [
    'remind me tomorrow at 9 to call Al and at 11 to buy tea',
    'add call Al @13 09:00,buy tea @13 11:00',
  ],
  ['remind me to blink every 5 minutes', 'unsupported_repeat; add blink every 5 minutes'],
  ['remind me to floss daily at 9pm until friday', 'add floss @12 21:00'],
  ['dry cleaning', 'offer to add dry cleaning'],
  ['same here', 'talk'],
]);
