import { paragraph } from '../../language/wording/phrasing.js';
import type { Speaker } from '../../language/wording/speaker.js';
import { ANY_CRISIS_LINE, CRISIS_LINES } from './crisis-lines.js';

/** It also serves as the answer to HELP. */
export function wordInvitation({ name, url, supportContact }: Speaker['product']): string {
  return `This is ${name}, an AI that keeps you on track by text. Sign up at ${url} to start. Help: ${supportContact}. Reply STOP to opt out.`;
}

export function wordCrisisLine(country: string): string {
  return paragraph(
    "I'm really sorry you're hurting, and I'm glad you said something.",
    "I'm an AI, and you deserve a person right now:",
    `please ${CRISIS_LINES[country] ?? ANY_CRISIS_LINE}.`,
    "If you're in danger, call your local emergency services.",
  );
}
