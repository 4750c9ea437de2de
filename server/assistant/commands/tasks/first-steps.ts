import type { Struggle } from '../../../../common/contracts/preferences.js';
import { anywhere, lookUp } from '../../../language/patterns/pattern.js';

/** By what a title is about, the most particular first. Each is small, physical and hard to fail at. */
const FIRST_STEPS: [RegExp, string][] = [
  [anywhere`call|ring|phone`, 'Find the number and jot down your first sentence.'],
  [
    anywhere`e-?mail|reply|respond|text|message|inbox`,
    'Open it and type one rough line. Sending comes later.',
  ],
  [
    anywhere`tax(?:es)?|expenses|receipts|budget|paperwork`,
    'Put the papers you already have in one pile or folder.',
  ],
  [anywhere`invoices?`, 'Open your last invoice and save a copy with the new name.'],
  [anywhere`pay|bills?|rent`, 'Find the bill and get as far as the sign-in page.'],
  [
    anywhere`forms?|apply|applications?|renew|register|passport|visa|claim`,
    'Open the form and fill in only your name and address.',
  ],
  [
    anywhere`slides?|deck|presentation|talk|pitch`,
    'Open a blank deck and give three slides a title.',
  ],
  [anywhere`resume|cv|cover letter|jobs?`, 'Open the last version and fix one line.'],
  [
    anywhere`edit|revise|proofread|review|grade|mark`,
    'Open it and read only the first page, pen in hand.',
  ],
  [
    anywhere`write|draft|outline|essay|thesis|dissertation|paper|report|chapter|proposal|post|novel|article`,
    'Open the document and write one bad sentence.',
  ],
  [
    anywhere`study|exam|test|homework|assignment|learn|course|revision`,
    'Open your notes and do one question, the easiest.',
  ],
  [anywhere`read|reading`, 'Open it and read one page.'],
  [anywhere`laundry|washing|fold|iron`, 'Gather one armful and carry it to where it goes next.'],
  [anywhere`dishes|kitchen`, 'Run the water and wash three things.'],
  [
    anywhere`clean|tidy|declutter|clear|organi[sz]e|sort|vacuum|garage|closet`,
    'Pick one surface and put away five things.',
  ],
  [
    anywhere`gym|run|jog|walk|work ?out|exercise|swim|yoga|marathon|\d+k`,
    'Change into the clothes and put your shoes by the door.',
  ],
  [anywhere`book|schedule|appointment`, 'Open your calendar and pick two times that would do.'],
  [anywhere`buy|order|shop\w*|groceries`, 'Write down the first three things you need.'],
  [anywhere`cook|dinner|meal|bake`, 'Put one pan and the first ingredient on the counter.'],
  [anywhere`pack|unpack`, 'Open the bag and deal with three things.'],
  [
    anywhere`code|bug|website|app|fix|repair`,
    'Look at it, and write one line on what is wrong or missing.',
  ],
  [anywhere`practi[cs]e|guitar|piano`, 'Get it out and play or say one easy bit.'],
  [anywhere`plan|research|find|decide`, 'Write three options on one page, good or not.'],
];

/** For a title that gives no hint. */
const BY_STRUGGLE: Record<Struggle | 'unknown', string> = {
  unknown: 'Get out what you need and do the smallest piece.',
  start_not_finish: 'Find where you left off and do the very next bit.',
  forget_commitments: 'Put what you need in front of you and do the first bit.',
  procrastinate_deadline: 'Make the roughest start you can. It only has to exist.',
  overwhelmed_list: 'Ignore everything else and do the smallest piece.',
  need_accountability: 'Do the first small piece, then tell me.',
};

export function firstStepFor(title: string, struggle: Struggle | null = null): string {
  return lookUp(title, FIRST_STEPS) ?? BY_STRUGGLE[struggle ?? 'unknown'];
}
