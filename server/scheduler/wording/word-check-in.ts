import type { Ask, Worded } from '../../conversations/pending-question.js';
import { inTone, paragraph, rotate, sentence, withName } from '../../language/wording/phrasing.js';
import type { Speaker } from '../../language/wording/speaker.js';
import { formatNearbyDay } from '../../language/wording/times.js';
import { addDays, daysBetween, wallClock } from '../../platform/local-time.js';
import { SLOTS } from '../../profiles/daily-schedule.js';
import type { Task } from '../../tasks/task.entity.js';
import type { PlannedCheckIn, Progress } from '../planning/planned-text.js';
import { scriptFor } from './check-in-script.js';
import { countUnnamed, fitUnprompted, idsOf, nameInLines, nameInRow, type Room } from './fit.js';
import { AHEAD_LEADS, GREETINGS } from './phrases/plan.js';
import { reportProgress } from './progress-report.js';
import { isYetToBegin, timeInPassing } from './task-times.js';
import { wordDay } from './word-calendar.js';

const EPOCH = '1970-01-01';
const WEEKLY_NOTE = "I'll keep it to once a week for now. Any text brings daily check-ins back.";
const BARE_WEEKLY_NOTE = 'Weekly now, until you text.';

export function wordCheckIn(
  checkIn: PlannedCheckIn,
  speaker: Speaker,
  progress: Progress | null,
): Worded {
  const { slot, pace, reminders, calendar } = checkIn;
  const turn = daysBetween(EPOCH, checkIn.date) + speaker.seed;
  const raised = [...new Set([...reminders, ...checkIn.tasks])];
  const appointments = raised.filter((task) => isYetToBegin(task, speaker));
  const asked = raised.filter((task) => !appointments.includes(task));
  const later = checkIn.ahead.filter(({ id }) => !raised.some((task) => task.id === id));
  const ahead = [...appointments, ...later];
  // However tight the room, a check-in names a task when there is one.
  const required = raised.length > 0 ? [...asked, ...appointments] : later.slice(0, 1);
  const optional = later.filter((task) => !required.includes(task));
  const aheadLead =
    raised.length > 0
      ? 'Coming up:'
      : rotate(AHEAD_LEADS[speaker.voice.mode], turn + SLOTS.indexOf(slot));
  const script = scriptFor(checkIn, asked, speaker.voice, turn);
  const [about, afterwards] = splitByFocus(asked, script.ask);
  // With no task, the lead says that nothing is waiting, which only a clear calendar bears out.
  const isDayEmpty = calendar?.isClear ?? true;
  // The day's first text says hello. A start with no task is itself a hello.
  const isGreeted =
    slot === 'plan' || (pace !== 'usual' && (slot === 'review' || asked.length > 0));

  const compose = (room: Room): string => {
    const isFull = room.detail === 'full';
    const isBare = room.detail === 'bare';
    const when = (task: Task): string | null => timeInPassing(task, speaker);
    const note = (task: Task): string | null => {
      const isUnannounced = reminders.includes(task) && !script.announcesReminders;
      return isBare ? null : (when(task) ?? (isUnannounced ? 'your reminder' : null));
    };
    const aside = (label: string, names: string): string => names && sentence(`${label} ${names}`);
    const comingUp = aside(
      aheadLead,
      nameInRow(ahead, room, (task) => when(task) ?? dayOf(task, checkIn)),
    );
    // An open question reads best last. One that says "it" has to follow its task.
    const asksLast = script.ask === 'pick' && about.length !== 1;
    const hasLead = about.length > 0 || (ahead.length === 0 && isFull && isDayEmpty);
    // Someone who has gone quiet needs no tips.
    const hasAdvice = isFull && (pace !== 'weekly' || script.ask === 'tactic');
    const report = progress && reportProgress(progress, checkIn, room, speaker.voice, turn);
    const day = calendar && wordDay(calendar, room, speaker);
    return paragraph(
      isFull && isGreeted && greeting(speaker, turn),
      report && `${report}\n`,
      day && `${day}\n`,
      hasLead && (isBare ? 'To do:' : script.lead),
      about.length > 0 && nameInLines(about, room, note),
      asksLast && comingUp,
      hasAdvice && script.comment,
      script.question,
      hasAdvice ? script.tip : script.terseTip,
      aside('Also open:', nameInRow(afterwards, room, note)),
      !asksLast && comingUp,
      countUnnamed([afterwards, appointments], room),
      pace === 'weekly' && (isBare ? BARE_WEEKLY_NOTE : WEEKLY_NOTE),
    );
  };

  const { body, listed } = fitUnprompted({ required, optional }, compose);
  const asksAboutTomorrow = script.ask === 'pick' && checkIn.slot === 'review';
  const pending = asksAboutTomorrow && { pending: { pickFor: addDays(checkIn.date, 1) } };
  return { body, prompt: { ask: script.ask, taskIds: idsOf(about), listed, ...pending } };
}

function dayOf({ remindOn }: Task, { date }: PlannedCheckIn): string | null {
  return remindOn && formatNearbyDay(remindOn, date);
}

/** Only one task can be started, so any others are only mentioned. */
function splitByFocus(asked: Task[], ask: Ask): [Task[], Task[]] {
  return ask === 'start' ? [asked.slice(0, 1), asked.slice(1)] : [asked, []];
}

function greeting({ voice, now, zone }: Speaker, turn: number): string {
  const part = partOfDay(wallClock(now, zone).time);
  return withName(rotate(inTone(GREETINGS, voice), turn), voice)
    .replace('{Hi}', part ?? 'Hey there')
    .replace('{Hello}', part ? `Good ${part.toLowerCase()}` : 'Hello');
}

function partOfDay(time: string): string | null {
  if (time < '04:00') return null;
  if (time < '12:00') return 'Morning';
  return time < '17:00' ? 'Afternoon' : 'Evening';
}
