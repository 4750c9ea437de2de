import { paragraph, sentence } from '../../../language/wording/phrasing.js';
import { formatMoment } from '../../../language/wording/times.js';
import { shorten } from '../../../language/wording/titles.js';
import { dateIn } from '../../../platform/local-time.js';
import { UpcomingService } from '../../../scheduler/upcoming.service.js';
import { listRow } from '../../../scheduler/wording/task-times.js';
import { TasksService } from '../../../tasks/tasks.service.js';
import { byUrgency } from '../../../tasks/transitions.js';
import { defineCommand, nothing } from '../command.js';
import { titleOf } from '../reply-part.js';

export const whatsNext = defineCommand({
  name: 'whats_next',
  description: 'The best task to do now, and the next text that the app will send.',
  input: nothing,
  risk: 'read',
  examples: ["what's next"],
  uses: { tasks: TasksService, upcoming: UpcomingService },
  async run(_, { tasks, upcoming, profile, now }) {
    const today = dateIn(now, profile.timezone);
    const open = (await tasks.openFor(profile.id)).sort(byUrgency);
    const task =
      open.find(({ pickedOn }) => pickedOn === today) ??
      open.find(({ remindAt, isAppointment }) => !remindAt && !isAppointment) ??
      open.find(({ remindAt }) => remindAt);
    return { task, text: await upcoming.nextText(profile) };
  },
  confirm({ task, text }, replier) {
    const { zone, now, titleLength } = replier;
    const says = paragraph(
      task
        ? sentence(`Next up: ${listRow(titleOf(task, replier), task, replier)}`)
        : 'Nothing on your list needs you right now.',
      text
        ? sentence(
            `My next text is ${formatMoment(text.at, zone, now)}. ${shorten(text.reason, titleLength)}`,
          )
        : 'I have no texts planned for you.',
    );
    return { says, about: task ? [task] : [], impliesTexts: true };
  },
});
