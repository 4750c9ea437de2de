import type { Ask } from '../../conversations/pending-question.js';
import { blend, rotate, type Bank } from '../../language/wording/phrasing.js';
import type { Voice } from '../../language/wording/voice.js';
import { isDose } from '../../tasks/doses.js';
import type { Task } from '../../tasks/task.entity.js';
import type { GoalNeed, PlannedCheckIn } from '../planning/planned-text.js';
import { NEW_DATE_OFFERS, SMALLER_STEP_OFFERS, STEP_QUESTIONS } from './phrases/goals.js';
import {
  CHASER_OFFER,
  DAY_REMINDER_LEADS,
  DOSE_QUESTIONS,
  FIRST_STEP_OFFERS,
  FOLLOW_UP_LEADS,
  HABIT_QUESTIONS,
  OTHER_WAYS_OUT,
  STALLED_LEADS,
  TERSE_WAYS_OUT,
  WAITING_LEADS,
  WAITING_QUESTIONS,
} from './phrases/nudges.js';
import {
  CHOOSING_TIPS,
  DOING_TIPS,
  NOTHING_WAITING,
  PLAN_LEADS,
  PLAN_QUESTIONS,
  PLAN_QUESTIONS_FOR_ONE,
} from './phrases/plan.js';
import {
  DAY_CLOSERS,
  DONE_QUESTIONS,
  EARLY_DONE_QUESTIONS,
  MOVING_TIPS,
  REVIEW_LEADS,
  TOMORROW_QUESTIONS,
} from './phrases/review.js';
import {
  FOCUS_TACTICS,
  QUESTIONS_WITH_NOTHING_TO_START,
  QUIET_MIDDAYS,
  START_LEADS,
  START_QUESTIONS,
} from './phrases/start.js';

/** Our own words for one check-in. */
export interface Script {
  ask: Ask;
  /** The tasks that the question is about. Any others are only mentioned. */
  about: Task[];
  /** Introduces the tasks, or says that there are none. */
  lead: string;
  /** The lead says that these are reminders the user asked for. */
  announcesReminders: boolean;
  /** A remark on the task, before the question. */
  comment: string | null;
  question: string;
  /** Advice on how to answer, after it. */
  tip: string | null;
  /** What must still be said when there is no room for the tip. */
  terseTip: string | null;
}

interface Banks {
  ask: Ask;
  /** All of the tasks, if left out. */
  about?: Task[];
  leads: Bank;
  /**
   * Always nine. The question is the one part that no shortening drops, and `turn` rises by one a
   * day, so a slot cannot repeat itself within eight days, nor from one week to the next.
   */
  questions: Bank;
  comments?: Bank | null;
  tips?: Bank | null;
}

const TERSE_TIPS: Partial<Record<Ask, string>> = { tactic: TERSE_WAYS_OUT, waiting: CHASER_OFFER };

const GOAL_QUESTIONS: Record<GoalNeed, Bank> = {
  first_step: STEP_QUESTIONS,
  next_step: STEP_QUESTIONS,
  smaller_step: SMALLER_STEP_OFFERS,
  new_date: NEW_DATE_OFFERS,
};

/** The mode leads, the struggle advises, and the ADHD answer decides how to get started. */
export function scriptFor(
  checkIn: PlannedCheckIn,
  asked: Task[],
  voice: Voice,
  turn: number,
): Script {
  const { ask, about = asked, leads, comments, questions, tips } = banksFor(checkIn, asked, voice);
  const announcesReminders =
    about.length > 0 && about.every((task) => checkIn.reminders.includes(task));
  const say = (bank: Bank): string => rotate(bank, turn, about.length);
  return {
    ask,
    about,
    lead: say(announcesReminders && ask !== 'waiting' ? DAY_REMINDER_LEADS : leads),
    announcesReminders,
    comment: comments ? say(comments) : null,
    question: say(questions).replace(
      '{which}',
      checkIn.goalNeed === 'first_step' ? 'first' : 'next',
    ),
    tip: tips ? say(tips) : null,
    terseTip: TERSE_TIPS[ask] ?? null,
  };
}

function banksFor(checkIn: PlannedCheckIn, asked: Task[], voice: Voice): Banks {
  const { mode, struggle, adhdStatus } = voice;
  const { slot } = checkIn;
  const focus = adhdStatus && FOCUS_TACTICS[adhdStatus];
  const choosingTips = struggle && CHOOSING_TIPS[struggle];
  const comments = struggle && asked.length === 1 ? DOING_TIPS[struggle] : null;
  const [first] = asked;

  if (checkIn.goalNeed) {
    return {
      ask: 'step',
      about: [],
      leads: PLAN_LEADS[mode],
      questions: GOAL_QUESTIONS[checkIn.goalNeed],
    };
  }
  const waits = asked.filter(({ kind }) => kind === 'waiting');
  if (waits.length > 0) {
    return {
      ask: 'waiting',
      about: waits,
      leads: WAITING_LEADS,
      questions: WAITING_QUESTIONS,
      tips: [CHASER_OFFER],
    };
  }
  // A dose is never picked, started, moved or dropped at our suggestion, so it gets no tip.
  const doses = asked.filter(isDose);
  if (doses.length > 0) {
    return { ask: 'done', about: doses, leads: ['Not logged yet:'], questions: DOSE_QUESTIONS };
  }
  if (!first) {
    const leads = (slot === 'review' ? DAY_CLOSERS : NOTHING_WAITING)[mode];
    if (slot === 'review') return { ask: 'pick', leads, questions: TOMORROW_QUESTIONS };
    return slot === 'plan'
      ? { ask: 'pick', leads, questions: blend(PLAN_QUESTIONS, voice), tips: choosingTips }
      : {
          ask: 'pick',
          leads: QUIET_MIDDAYS[mode],
          questions: QUESTIONS_WITH_NOTHING_TO_START,
          tips: focus?.tips,
        };
  }
  if (checkIn.changeTactic) {
    const leads = STALLED_LEADS[mode];
    return { ask: 'tactic', leads, questions: FIRST_STEP_OFFERS, tips: OTHER_WAYS_OUT };
  }
  if (slot === 'review' && asked.every(({ kind }) => kind === 'habit')) {
    return { ask: 'done', leads: ['Still to fit in:'], questions: HABIT_QUESTIONS };
  }
  // An appointment that has passed can be neither picked nor started.
  if (slot === 'review' || first.isAppointment) {
    const leads = slot === 'review' ? REVIEW_LEADS[mode] : FOLLOW_UP_LEADS.first[mode];
    const tips = MOVING_TIPS[struggle ?? 'unknown'];
    return { ask: 'done', leads, questions: blend(DONE_QUESTIONS, voice), tips };
  }
  if (asked.every((task) => checkIn.reminders.includes(task))) {
    return { ask: 'done', leads: DAY_REMINDER_LEADS, comments, questions: EARLY_DONE_QUESTIONS };
  }
  if (slot === 'start') {
    const questions = focus?.questions ?? blend(START_QUESTIONS, voice);
    return { ask: 'start', about: [first], leads: START_LEADS[mode], questions };
  }
  const leads = PLAN_LEADS[mode];
  return asked.length === 1
    ? { ask: 'pick', leads, comments, questions: PLAN_QUESTIONS_FOR_ONE }
    : { ask: 'pick', leads, questions: blend(PLAN_QUESTIONS, voice), tips: choosingTips };
}
