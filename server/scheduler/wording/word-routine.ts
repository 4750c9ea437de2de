import type { Worded } from '../../conversations/pending-question.js';
import type { PlannedRoutine } from '../planning/planned-text.js';
import { fitUnprompted, idsOf, nameInLines } from './fit.js';
import { FIRST_STEP_OFFERS, STALLED_LEADS } from './phrases/nudges.js';
import { PLAN_QUESTIONS } from './phrases/plan.js';
import { START_QUESTIONS } from './phrases/start.js';
import { blend, paragraph, vary, type Bank } from '../../language/wording/phrasing.js';
import type { Speaker } from '../../language/wording/speaker.js';
import { timeInPassing } from './task-times.js';

const FOCUS_LEADS: Bank = ["Today's focus:", 'If you do one thing today:', 'Your focus for today:'];

export function wordRoutine({ routine, task }: PlannedRoutine, speaker: Speaker): Worded {
  const { voice } = speaker;
  if (!task) {
    const body = paragraph('Time to choose a focus.', vary(blend(PLAN_QUESTIONS, voice), speaker));
    return { body, prompt: { ask: 'pick', taskIds: [], listed: [] } };
  }
  const isFocus = routine.type === 'daily_focus';
  const leads = isFocus ? FOCUS_LEADS : STALLED_LEADS[voice.mode];
  const questions = isFocus ? blend(START_QUESTIONS, voice) : FIRST_STEP_OFFERS;
  const { body, listed } = fitUnprompted({ required: [task] }, (room) =>
    paragraph(
      vary(leads, speaker),
      nameInLines([task], room, () => timeInPassing(task, speaker)),
      vary(questions, speaker),
    ),
  );
  return { body, prompt: { ask: isFocus ? 'start' : 'tactic', taskIds: idsOf([task]), listed } };
}
