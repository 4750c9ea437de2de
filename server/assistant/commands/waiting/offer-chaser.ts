import { z } from 'zod';
import { Catalogue } from '../../../integrations/catalogue.js';
import { TasksService } from '../../../tasks/tasks.service.js';
import { defineCommand } from '../command.js';
import type { NewEmail } from '../mail/draft-email.js';
import { askingToRun, quote } from '../reply-part.js';
import { openTasks, taskId } from '../tasks/editing.js';
import { NO_SUCH_TASK } from '../tasks/wording.js';

export const offerChaser = defineCommand({
  name: 'offer_chaser',
  description: 'They have not heard back: offer words to chase with, and wait again.',
  input: z.object({ taskId }),
  risk: 'talk',
  isInternal: true,
  examples: [],
  uses: { tasks: TasksService, catalogue: Catalogue },
  async run({ taskId: id }, context) {
    const [task] = await openTasks([id], context);
    const hasMail = context.catalogue.capabilitiesOf(context.profile.tools).includes('mail');
    return { task, hasMail };
  },
  confirm({ task, hasMail }, replier) {
    if (!task) return NO_SUCH_TASK;
    const who = task.waitingOn;
    const thing = who ? task.title.replace(` from ${who}`, '') : task.title;
    const isNamed = !/^a reply\b/.test(thing) && !thing.startsWith(`${who} to `);
    const message = `Just checking in${isNamed ? ` on ${thing}` : ''}. Is there any news?`;
    if (!hasMail || !who) return { says: `Words you could send: "${message}"`, about: [task] };
    const draft: NewEmail = {
      command: 'draft_email',
      from: null,
      to: [who],
      cc: [],
      subject: null,
      message,
    };
    const question = askingToRun(
      `Want me to draft an email to chase ${quote(who, replier)}?`,
      draft,
    );
    return { says: '', about: [task], question };
  },
});
