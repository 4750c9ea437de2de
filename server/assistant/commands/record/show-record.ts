import { z } from 'zod';
import { userText } from '../../../../common/contracts/endpoint.js';
import { daysSchema } from '../../../../common/contracts/local-time.js';
import { matchTitle, onlyNamed } from '../../../language/match-title.js';
import { anywhere, lookUp } from '../../../language/patterns/pattern.js';
import { pastDays } from '../../../language/time/past-days.js';
import { idsOf } from '../../../scheduler/wording/fit.js';
import { isDose, namesMedicine } from '../../../tasks/doses.js';
import { stepsOf } from '../../../tasks/goals.js';
import { weekOf } from '../../../tasks/habits.js';
import { wakingDay } from '../../../tasks/record.js';
import { TaskRecord } from '../../../tasks/task-record.js';
import type { Task } from '../../../tasks/task.entity.js';
import { TasksService } from '../../../tasks/tasks.service.js';
import { defineCommand } from '../command.js';
import { wordRecord, type Recorded } from './word-record.js';

const MOST_SEARCHED = 100;
const KINDS: [RegExp, (task: Task) => boolean][] = [
  [anywhere`goals?|steps?`, ({ kind }) => kind === 'goal'],
  [anywhere`habits?`, ({ kind }) => kind === 'habit'],
  [anywhere`streaks?`, ({ kind, repeat }) => kind === 'habit' || repeat !== null],
  [anywhere`waiting`, ({ kind }) => kind === 'waiting'],
];

export const showRecord = defineCommand({
  name: 'show_record',
  description:
    'What they got done on some days, or how one task, goal, habit or dose stands. Never guess these.',
  input: z.object({
    about: userText.nullable().describe('Part of a title, or "goals", "habits" or "doses".'),
    on: daysSchema.nullable(),
  }),
  risk: 'read',
  examples: ['what did I get done this week?', 'did I take my meds?'],
  read({ words, way, target, named, focus }, context) {
    const on = pastDays(words, wakingDay(context.now, context.zone), context);
    if (way === 'task' && !named[0] && namesMedicine(context.text))
      return { about: context.text, on };
    const isOfKind = namesMedicine(words) || KINDS.some(([name]) => name.test(words));
    if (way !== 'task' && !named[0] && !isOfKind) return { about: null, on };
    const [meant] = named[0] || isOfKind || !/\b(?:it|them|em|that)\b/i.test(words) ? named : focus;
    return { about: meant?.title ?? (isOfKind ? words : target || null), on };
  },
  uses: { tasks: TasksService, record: TaskRecord },
  async run({ about, on }, { tasks, record, profile, now }): Promise<Recorded> {
    const today = wakingDay(now, profile.timezone);
    if (!about) {
      const days = on ?? { first: weekOf(today).first, last: today };
      return { about, days, tasks: [], open: [], entries: await record.within(profile, days) };
    }
    const open = await tasks.openFor(profile.id);
    const meant = tasksMeant(about, open, await tasks.lastClosed(profile.id, MOST_SEARCHED));
    const ids = idsOf([...meant, ...meant.flatMap((goal) => stepsOf(goal, open))]);
    const finishedSteps = meant.some(({ kind }) => kind === 'goal')
      ? await tasks.finishedSteps(profile.id, ids)
      : [];
    const entries = await record.of(profile, ids);
    return {
      about,
      days: on ?? { first: today, last: today },
      tasks: meant,
      open,
      finishedSteps,
      entries,
    };
  },
  confirm: wordRecord,
});

function tasksMeant(about: string, open: Task[], closed: Task[]): Task[] {
  const doses = namesMedicine(about) ? open.filter(isDose) : [];
  const ofKind = open.filter(lookUp(about, KINDS) ?? (() => false));
  const choices = [
    onlyNamed(about, open),
    onlyNamed(about, closed).slice(0, 1),
    doses,
    ofKind,
    matchTitle(about, open).matches,
    matchTitle(about, closed).matches.slice(0, 1),
  ];
  return choices.find((each) => each.length > 0) ?? [];
}
