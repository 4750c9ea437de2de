import { z } from 'zod';
import { anywhere } from '../../../language/patterns/pattern.js';
import { titleFrom } from '../../../language/patterns/title.js';
import { reminderOn } from '../../../language/timing.js';
import { sentence } from '../../../language/wording/phrasing.js';
import { dateIn } from '../../../platform/local-time.js';
import { isDose, medicineIn, namesMedicine } from '../../../tasks/doses.js';
import { TasksService } from '../../../tasks/tasks.service.js';
import { NO_FOLLOW_UP } from '../../../tasks/transitions.js';
import { defineCommand } from '../command.js';
import { askingToRun, reported, titleOf } from '../reply-part.js';
import { adding } from '../tasks/add-tasks.js';
import { editTasks, taskId, undoTaskChange } from '../tasks/editing.js';

const HAS_A_PLAN = anywhere`(?:remind me|need to|have to|gotta|will|i'll) (?:\w+ ){0,4}(?:pharmacy|chemist|refill|prescription|more|doctor)`;

export const reportRanOut = defineCommand({
  name: 'report_ran_out',
  description: 'A medicine has run out, so its dose is not taken. The app offers a refill task.',
  input: z.object({ taskId: taskId.nullable().describe('The dose, if it is listed.') }),
  risk: 'reversible',
  examples: ['I ran out of meds'],
  read({ words, named, focus }, { openTasks }) {
    const isOfMedicine = namesMedicine(words);
    const [dose] = [...named, ...focus, ...(isOfMedicine ? openTasks : [])].filter(isDose);
    const isOfOtherThing = !isOfMedicine && !named[0] && /\bout of (?!them|em\b)/i.test(words);
    return isOfMedicine || (dose && !isOfOtherThing) ? { taskId: dose?.id ?? null } : null;
  },
  uses: { tasks: TasksService },
  async run({ taskId: id }, context) {
    // Asking again whether they have taken it would only nag.
    const [dose] = await editTasks(id ? [id] : [], context, (task) => ({
      ...task,
      ...NO_FOLLOW_UP,
    }));
    return {
      dose,
      named: medicineIn(context.text.body),
      hasPlan: HAS_A_PLAN.test(context.text.body),
    };
  },
  undo: undoTaskChange,
  describe: () => 'note that it has run out',
  confirm({ dose, named, hasPlan }, replier) {
    const says = dose?.remindedAt
      ? sentence(`Not logged as taken: ${titleOf(dose, replier)}`)
      : 'Thanks for telling me.';
    if (hasPlan) return reported(says);
    const medicine = dose?.title.replace(/^(?:take|use|have) /i, '') ?? named ?? 'my medication';
    const title = titleFrom(`refill ${medicine}`);
    const timing = reminderOn(dateIn(replier.now, replier.zone));
    const refill = adding([{ title, timing, keepOn: false }]);
    return reported(says, {
      question: askingToRun(`Want me to add "${title}" for today?`, refill),
    });
  },
});
