import { cut } from '../mentions.js';
import { core } from '../normalise.js';
import { anywhere, capture, opening, part, peel, whole } from '../pattern.js';
import { surely, type Clause, type Finding } from '../rule.js';
import { readTarget } from '../target.js';
import { findDurations } from '../../time/find-durations.js';
import { readWholeTime } from '../../time/find-times.js';
import type { Moment } from '../../time/when.js';
import { I_AM, IT, QUESTION } from '../vocabulary.js';
import { moving } from './moves.js';

/** Why it cannot be done now. */
const EXCUSE = part`
  (?:(?:${I_AM} )?(?:still )?(?:busy|driving|eating|not (?:at )?home|at (?:work|school)
  |in (?:a meeting|class|bed)|on (?:a call|the (?:bus|train|phone|road)))
  |(?:they|it)(?:'re|'s| (?:were|are|was|is)) closed|no answer|(?:\w+ )?didn't (?:answer|pick up)
  |(?:i )?(?:ran out of time|can't(?: do it)?(?= (?:right )?now| rn| atm)))
  (?: (?:right )?now| rn| atm)?`;
const ONLY_AN_EXCUSE = whole`(?:no+,? |not yet,? )?${EXCUSE}`;
const REFUSAL = opening`
  ${EXCUSE}|no+|nope|nah|not (?:yet|(?:right )?now|tonight|tomorrow|\w+day)
  |(?:i )?can't(?: do it)?(?: today)?`;
const DO_IT = part`
  (?:(?:i'll|i will|will|i can|i'm gonna|gonna|can (?:i|we)) )?
  (?:do|finish|get to) (?:${IT}|the rest)`;
const ASK_ME = part`(?:remind|ask|ping|nudge|text|try) me`;
const DO_IT_THEN = whole`
  (?:${DO_IT}|(?:make|try) (?:it|that)|(?:i'll )?try again|${ASK_ME} (?:again(?: about ${IT})?
  |about ${IT}(?: again)?)|i meant|check (?:in |back )?(?:on|with) me) (?!(?:right )?now)(.+)
  |(.+) instead`;
const ASKING_AGAIN = opening`${ASK_ME}`;
const LATER = whole`
  (?:${ASK_ME}(?: about ${IT})? (?:again )?|${DO_IT} |maybe )?
  (?:later(?: on)?|in a (?:little )?(?:bit|while|sec|minute|few))|${ASK_ME} again
  |not (?:right )?now|(?:a )?(?:few|couple) more min(?:ute)?s`;

function snoozing(words: string, minutes: number | null, moment: Moment): Finding {
  return surely({ intent: 'snooze_task', target: readTarget(words, moment), minutes });
}

/** "No, tomorrow", "I'll do it at 4", "remind me again in an hour", "later". */
export function putOff({ text, moment }: Clause): Finding | null {
  const reply = core(peel(text, REFUSAL));
  if (LATER.test(reply) || LATER.test(text)) return snoozing('', null, moment);
  const phrase =
    capture(reply, DO_IT_THEN) ?? (REFUSAL.test(text) ? peel(reply, ASKING_AGAIN) : '');
  const when = phrase ? readWholeTime(phrase, moment) : null;
  if (!when) return null;
  const subject = /\bthe rest\b/i.test(reply) ? 'the rest' : '';
  if (when.inMinutes !== null) return snoozing(subject, when.inMinutes, moment);
  return moving({ subject, to: { by: 'when', when } }, moment);
}

/** "Driving", "they were closed". */
export function excuse({ text }: Clause): Finding | null {
  return ONLY_AN_EXCUSE.test(text)
    ? surely({ intent: 'defer_task', target: { by: 'context' } })
    : null;
}

const ASKS_FOR_TIME = opening`(?:let me )?sleep|give me|gimme|i need|wait`;

/** "10 more minutes", "give me an hour". */
export function moreTime({ text, moment }: Clause): Finding | null {
  const reply = peel(text, REFUSAL);
  const [length] = findDurations(reply);
  if (!length || !(length.direction === 'later' || ASKS_FOR_TIME.test(reply))) return null;
  const rest = cut(reply, [length]).replace(ASKS_FOR_TIME, '');
  if (!/^(?:for|just|another|(?:to |of )?sleep)?$/i.test(rest)) return null;
  const { minutes } = length;
  if (!/later$/i.test(reply)) return snoozing('', minutes, moment);
  return moving({ subject: '', to: { by: 'shift', minutes } }, moment);
}

const HUSH = part`pause|hold|mute|silence|sleep|doze`;
const SNOOZE = anywhere`
  snooze|${HUSH}\b.{0,30}\balarms?|alarm (?:to sleep|on hold)
  |(?:stop|off)\b.{0,30}\balarm(?= for \w+ (?:min|hour))\b|alarm off(?= for )`;
const ONLY_MENTIONED = opening`
  remind me|i (?!want|would|need (?:a|you))|set an? (?:reminder|alarm)`;
const SNOOZE_WORDS = new RegExp(
  anywhere`
    (?:(?:hit|press|set|put) (?:the |a )?)?(?:(?:on|to) )?(?:snooze|${HUSH}|stop|turn off)
    (?: button| mode)?|another|again`,
  'gi',
);
/** A small number is a position in the list: "snooze 2". */
const BARE_MINUTES = whole`snooze (?:for )?([1-9]\d|5)`;

/** "Snooze", "snooze the pills 1h", "snooze until 6". */
export function snooze({ text, moment }: Clause): Finding | null {
  if (!SNOOZE.test(text) || QUESTION.test(text) || ONLY_MENTIONED.test(text)) return null;
  const bareMinutes = capture(text, BARE_MINUTES);
  if (bareMinutes) return snoozing('', Number(bareMinutes), moment);
  const rest = core(text.replace(SNOOZE_WORDS, '').replace(/ +/g, ' '));
  const length = findDurations(rest).at(-1);
  if (length) return snoozing(cut(rest, [length]), length.minutes, moment);
  const [subject = '', until] = rest.split(/\b(?:until|till?|to(?= \d| tom)) /i);
  const when = readWholeTime(until ?? '', moment);
  return when
    ? moving({ subject, to: { by: 'when', when } }, moment)
    : snoozing(rest, null, moment);
}
