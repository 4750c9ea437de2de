import { adding } from './draft.js';
import { anywhere } from './pattern.js';
import { clauseOf, perhaps, type Finding, type Rule } from './rule.js';
import { looseAnswer, pointOrTime, yesOrNo } from './rules/answers.js';
import { excuse, moreTime, putOff, snooze } from './rules/delays.js';
import { correctedReminder, move } from './rules/moves.js';
import { correctedTime, numberedTime, timeNews } from './rules/corrections.js';
import { completion, report, status } from './rules/progress.js';
import { calendarQuery, taskQuery } from './rules/queries.js';
import { reminderRequest } from './rules/reminders.js';
import { namedRemoval, removal, rename } from './rules/removals.js';
import { checkIns, daysOff, quietHours } from './rules/schedule.js';
import { pause, timezone, voice } from './rules/settings.js';
import { command, pleasantry } from './rules/small-talk.js';
import { bareErrand, datedEvent, listAddition, obligation, unread } from './rules/to-dos.js';
import { namesUnsupportedRepeat } from '../time/find-times.js';
import type { Moment } from '../time/when.js';

/** A longer text is read only for requests that it makes outright. */
const MAX_BRIEF_LENGTH = 400;

const OUTRIGHT_RULES: Rule[] = [reminderRequest, listAddition, obligation];

/** The first rule that finds something wins: set phrases, then outright requests, then hints. */
const RULES: Rule[] = [
  pleasantry,
  command,
  quietHours,
  daysOff,
  pause,
  voice,
  checkIns,
  timezone,
  putOff,
  moreTime,
  excuse,
  snooze,
  correctedReminder,
  timeNews,
  rename,
  reminderRequest,
  listAddition,
  namedRemoval,
  move,
  correctedTime,
  completion,
  yesOrNo,
  status,
  pointOrTime,
  numberedTime,
  removal,
  taskQuery,
  calendarQuery,
  obligation,
  report,
  bareErrand,
  datedEvent,
  looseAnswer,
];

const EXCEPTION = anywhere`except|apart from|other than|besides|(?:all|everything) but`;

/** Takes back a finding that the rest of its line contradicts. */
function vet(finding: Finding, line: string): Finding {
  const { request } = finding;
  if (request.intent === 'add_task' && namesUnsupportedRepeat(line)) {
    // The words are kept. Any time among them belongs to a repeat that will not happen.
    const drafts = request.tasks.map((draft) => ({
      draft: { ...draft, timing: null },
      when: null,
    }));
    return adding(drafts, finding.sure) ?? finding;
  }
  // No target can say "all except the gym", and its words would match the one task to be spared.
  const picksTasks = 'target' in request || request.intent === 'report';
  return picksTasks && EXCEPTION.test(line) ? perhaps({ intent: 'other', draft: null }) : finding;
}

/** Reads words that hold a single request. */
export function readClause(line: string, moment: Moment): Finding {
  const clause = clauseOf(line, moment);
  const isBrief = line.length <= MAX_BRIEF_LENGTH;
  for (const rule of isBrief ? RULES : OUTRIGHT_RULES) {
    const finding = rule(clause);
    if (finding) return vet(finding, line);
  }
  return isBrief ? unread(clause) : perhaps({ intent: 'other', draft: null });
}
