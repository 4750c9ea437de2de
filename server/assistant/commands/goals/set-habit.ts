import { z } from 'zod';
import { titleSchema } from '../../../../common/contracts/tasks.js';
import { core } from '../../../language/patterns/normalise.js';
import { opening, peel } from '../../../language/patterns/pattern.js';
import { titleFrom } from '../../../language/patterns/title.js';
import { weeklyTargetIn } from '../../../language/time/weekly-target.js';
import { paragraph, sentence } from '../../../language/wording/phrasing.js';
import { TaskChanges } from '../../../tasks/task-changes.js';
import { TasksService } from '../../../tasks/tasks.service.js';
import { UNCHASED } from '../../../tasks/transitions.js';
import { defineCommand } from '../command.js';
import { timesAWeek } from '../phrases.js';
import { quote, reported, titleOf } from '../reply-part.js';
import { undoTaskChange } from '../tasks/editing.js';
import { listIsFull } from '../tasks/wording.js';

const MOST_DAYS = 7;
const WISH = opening`
  (?:i(?:'d| would)? )?(?:want|wanna|like|aim|plan|intend|hope|(?:am |'m )?(?:going|trying|aiming))(?: to)?|i'm (?:going|trying) to
  |(?:help|remind|get) me(?: to)?|(?:new )?(?:habit|goal)(?: is to)?|start|try(?: to| and)?|(?:can (?:you|u) )?track(?: me)?|i|make|change`;

export const setHabit = defineCommand({
  name: 'set_habit',
  description: 'Set or change a weekly target with no fixed days. complete_tasks counts one.',
  input: z.object({ title: titleSchema, daysAWeek: z.int().min(1) }),
  risk: 'reversible',
  examples: ['gym 3 times a week'],
  read({ words, titles, named, focus }, { text }) {
    const { target, rest } = weeklyTargetIn(words) ?? weeklyTargetIn(text) ?? {};
    // A title that opens like this has lost its verb.
    const tagged = titles.find((each) => !/^(?:for|to|on) /i.test(each));
    const own = titleFrom(
      tagged ? (weeklyTargetIn(tagged)?.rest ?? tagged) : peel(core(rest ?? ''), WISH),
    );
    const title = (own ? named : focus).find(({ kind }) => kind === 'habit')?.title ?? own;
    return target && title ? { title, daysAWeek: target } : null;
  },
  uses: { tasks: TasksService, taskChanges: TaskChanges },
  async run({ title, daysAWeek }, { taskChanges, profile, changeId, changed }) {
    if (daysAWeek > MOST_DAYS) return 'too_often';
    const fields = {
      title,
      kind: 'habit',
      weeklyTarget: daysAWeek,
      dueOn: null,
      dueAt: null,
    } as const;
    const habit = await taskChanges.set(profile, changeId, { ...fields, ...UNCHASED });
    if (habit) changed();
    return habit;
  },
  undo: undoTaskChange,
  describe: ({ title, daysAWeek }, describer) =>
    `track ${quote(title, describer)} ${timesAWeek(daysAWeek)}`,
  confirm(habit, replier) {
    if (!habit) return listIsFull(replier);
    if (habit === 'too_often')
      return reported(
        "A habit counts once a day, so it can be up to 7 times a week. I haven't set it.",
      );
    const says = paragraph(
      sentence(`Habit set: ${titleOf(habit, replier)}, ${timesAWeek(habit.weeklyTarget ?? 0)}`),
      "Tell me each time you do it. I'll only bring it up if the week runs short.",
    );
    return { says, about: [habit], impliesTexts: true };
  },
});
