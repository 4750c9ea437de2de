import { reminderOn } from '../../../language/timing.js';
import { vary } from '../../../language/wording/phrasing.js';
import { addDays, dateIn, later } from '../../../platform/local-time.js';
import { isPaused, pausing } from '../../../profiles/daily-schedule.js';
import { ProfilesService } from '../../../profiles/profiles.service.js';
import { movableToday } from '../../../tasks/task-days.js';
import { TasksService } from '../../../tasks/tasks.service.js';
import { defineCommand, nothing, type CallOf } from '../command.js';
import { RESTING_LEADS } from '../phrases.js';
import { askingToRun, reported, titleOf } from '../reply-part.js';
import type { moveTasks } from '../tasks/move-tasks.js';
import { describePause, endOfToday } from './pause.js';
import { changeSetting, restoreSetting } from './setting.js';

export const restToday = defineCommand({
  name: 'rest_today',
  description: 'They cannot face today: go quiet until tomorrow.',
  input: nothing,
  risk: 'reversible',
  examples: ["I can't today"],
  uses: { profiles: ProfilesService, tasks: TasksService },
  async run(_, context) {
    const { tasks, profile, speaker, now } = context;
    const { pausedUntil } = profile;
    if (!isPaused(profile, now) || pausedUntil) {
      await changeSetting(pausing(now, later(endOfToday(speaker), pausedUntil)), context);
    }
    return movableToday(await tasks.openFor(profile.id), profile.timezone, now);
  },
  undo: restoreSetting(describePause),
  describe: () => 'go quiet for the rest of today',
  confirm(movable, replier) {
    const { voice, now, zone } = replier;
    const says = `${vary(RESTING_LEADS[voice.mode], replier)} No more check-ins today.`;
    const [first, another] = movable;
    if (!first) return reported(says);

    const timing = reminderOn(addDays(dateIn(now, zone), 1));
    const moves = movable.map(({ id }) => ({ taskId: id, timing }));
    const call: CallOf<typeof moveTasks> = { command: 'move_tasks', moves };
    const what = another ? `today's ${movable.length} tasks` : `"${titleOf(first, replier)}"`;
    return {
      says,
      about: movable,
      question: askingToRun(`Want me to move ${what} to tomorrow?`, call),
    };
  },
});
