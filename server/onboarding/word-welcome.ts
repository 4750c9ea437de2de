import type { Worded } from '../conversations/pending-question.js';
import { dateIn } from '../platform/local-time.js';
import type { Task } from '../tasks/task.entity.js';
import { fitUnprompted } from '../scheduler/wording/fit.js';
import { paragraph, sentence, withName } from '../language/wording/phrasing.js';
import type { Speaker } from '../language/wording/speaker.js';
import { formatDay, formatMoment } from '../language/wording/times.js';
import { shorten } from '../language/wording/titles.js';

const INTRODUCTIONS = {
  bestie: { role: 'an AI friend who remembers things', goal: 'Our first goal:' },
  coach: { role: 'your AI coach', goal: 'Your first goal:' },
  assistant: { role: 'your AI assistant', goal: 'Your goal:' },
};

export function wordWelcome(
  goal: Task | null,
  firstCheckInAt: Date | null,
  speaker: Speaker,
): Worded {
  const { voice, product, zone, now } = speaker;
  const introduction = INTRODUCTIONS[voice.mode];
  const due = goal?.dueOn ? `, due ${formatDay(goal.dueOn, dateIn(now, zone))}` : '';
  const next = firstCheckInAt && formatMoment(firstCheckInAt, zone, now);

  const { body, listed } = fitUnprompted({ required: goal ? [goal] : [], isLong: true }, (room) => {
    const task = goal && sentence(`${shorten(goal.title, room.titleLength)}${due}`);
    if (room.detail === 'bare') {
      return paragraph(
        `I'm ${product.name}, an AI.`,
        task && `Goal: ${task} First step?`,
        '3+ texts a day, rates apply. Reply STOP or HELP.',
      );
    }
    return paragraph(
      room.detail === 'full' && withName('Hi, {name}!', voice),
      `I'm ${product.name}, ${introduction.role}.`,
      task
        ? `${introduction.goal} ${task} What's a first step?`
        : 'Text me anything you need to remember.',
      next && `I'll check in ${next}, then 3 times a day.`,
      'Msg rates may apply. Reply STOP to opt out, HELP for help.',
    );
  });
  return { body, prompt: { ask: goal && 'step', taskIds: listed, listed } };
}
