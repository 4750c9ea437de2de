import { getsReminder } from '../../../billing/access.js';
import type { Remark } from '../../outcome.js';
import { subscriptionLink, tasksLink } from '../../../scheduler/wording/links.js';
import {
  HELLOS,
  NODS,
  PUZZLED_QUESTIONS,
  STUCK_LEADS,
  THANKS_REPLIES,
  UNLISTED_WINS,
} from '../phrases/replies.js';
import { inTone, paragraph, vary, withName } from '../../../language/wording/phrasing.js';
import type { Speaker } from '../../../language/wording/speaker.js';
import { wordCrisisLine } from '../word-stranger.js';
import type { ReplyPart } from './reply-part.js';

/** After these, a later "ok" must not be taken as the answer to an earlier question. */
const CLOSING_REMARKS: readonly Remark[] = ['declined', 'crisis', 'opted_out', 'opted_in'];

export function replyToRemark(remark: Remark, speaker: Speaker): ReplyPart {
  const says = withName(wordsFor(remark, speaker), speaker.voice);
  if (remark === 'not_understood') {
    const text = vary(PUZZLED_QUESTIONS, speaker);
    return { says, question: { text, ask: null, unasked: "I didn't follow part of that." } };
  }
  if (remark === 'stuck') {
    const text = "What's one small thing you could do next?";
    return { says, about: [], question: { text, ask: 'pick' } };
  }
  return CLOSING_REMARKS.includes(remark) ? { says, about: [] } : { says };
}

function wordsFor(remark: Remark, speaker: Speaker): string {
  const { voice, product } = speaker;
  switch (remark) {
    case 'greeting':
      return vary(HELLOS[voice.mode], speaker);
    case 'thanks':
      return vary(THANKS_REPLIES[voice.mode], speaker);
    case 'ack':
      return vary(inTone(NODS, voice), speaker);
    case 'declined':
      return vary(["Okay, I'll leave it as it is.", 'No problem, nothing changes.'], speaker);
    case 'unlisted_win':
      return vary(UNLISTED_WINS[voice.mode], speaker);
    case 'stuck':
      return vary(STUCK_LEADS[voice.mode], speaker);
    case 'about':
      return `I'm ${product.name}, an AI that keeps your list and checks in. Try "remind me to call Mom at 5", "gym every Monday at 7am" or "what's on my list".`;
    case 'help':
      return paragraph(
        getsReminder(speaker, speaker.now)
          ? `${product.name}: text me a task and a time, and I'll remind you.`
          : `${product.name}: I keep your list, but reminders are off without a plan.`,
        `For support, contact ${product.supportContact}. Reply STOP to end all texts.`,
      );
    case 'crisis':
      return paragraph(wordCrisisLine(speaker.country), "I've put check-ins on hold for a day.");
    case 'opted_out':
      return paragraph(
        `Okay, no more texts from ${product.name}. Reply START to resume.`,
        speaker.isPaying && `Billing continues until you cancel at ${subscriptionLink(speaker)}`,
      );
    case 'opted_in':
      return `Welcome back. ${product.name} texts are on again. Reply STOP to end them, HELP for help.`;
    case 'cancel_subscription':
      return speaker.isPaying
        ? `You can cancel your subscription here: ${subscriptionLink(speaker)}`
        : `You won't be charged, so there is no subscription to cancel. Your plan is here: ${subscriptionLink(speaker)}`;
    case 'nothing_to_undo':
      return "There's no recent change for me to undo.";
    case 'not_understood':
      return vary(["Sorry, I didn't follow that.", "I'm not sure I understood."], speaker);
    case 'media_only':
      return "I can't open photos or attachments. Tell me in words and I'll take it from there.";
    case 'unknown_place':
      return "I don't know that place's time zone, so nothing changed. Try a big city nearby, like \"I'm in Chicago\".";
    case 'unsupported_repeat':
      return "I can't repeat on that pattern. I can do daily, weekdays, certain days, every few days or weeks, or monthly.";
    case 'endless_repeat':
      return "I can't put an end date on a repeat, so tell me when to drop it.";
    case 'no_appointment_time':
      return "That one has no time of its own to count back from. Give me the exact time you'd like the reminder.";
    case 'too_many_tasks':
      return `Your list is full, so I couldn't add that. Finish or drop a few first: ${tasksLink(speaker)}`;
    case 'failed':
      return "Sorry, something went wrong on my end and that wasn't saved. Please send it again.";
  }
}
