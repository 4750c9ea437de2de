import { modeSchema, type Tone } from '../../../../common/contracts/preferences.js';
import { whenIn } from '../../../language/patterns/mentions.js';
import { capture, lookUp, part, whole } from '../../../language/patterns/pattern.js';
import { surely, type Clause, type Finding } from '../../../language/patterns/rule.js';
import { CHECK_IN, I_AM, NO_TEXTS, TEXTS } from '../../../language/patterns/vocabulary.js';
import { findDurations } from '../../../language/time/find-durations.js';
import type { Moment, When } from '../../../language/time/when.js';
import { findZone } from '../../../language/time/zones.js';
import { addDays, dateIn } from '../../../platform/local-time.js';

const PAUSE = whole`
  (?:pause|mute)(?: (?:all |my |the )*(?:${TEXTS}|everything|it|me|yourself))?
  ( (?:for|until|till?|through|thru|today|tonight|tomorrow|this|\d).*)?
  |(?:(?:stop|no more|turn off) (?:the |my )?${CHECK_IN}|stop checking (?:in(?: on me)?|on me))
  |(?:leave me alone|go quiet|be quiet|back off
  |(?:i need|give me|${I_AM} taking) (?:a break|some space))
  ( (?:for|until|till?|today|tonight|this).*)?
  |(?:${NO_TEXTS}|stop|snooze (?:everything|all ${TEXTS})
  |${I_AM} (?:on (?:vacation|holiday)|away))(?: any ?more| again)?
  ( (?:for|until|till?|through|today|tonight|tomorrow|this|right now).*)`;
const UNTIL = /^(?:until|till?) /i;

function dayStart(date: string): When {
  const bare = { time: null, otherTime: null, inMinutes: null, lastDate: null, repeat: null };
  return { ...bare, date, namesDay: true, isPast: false };
}

export function endOfPause(span: string, moment: Moment): When | null {
  if (UNTIL.test(span)) return whenIn(span, moment);
  const [length] = findDurations(span);
  if (length)
    return whenIn(
      `in ${span.slice(length.start, length.end).replace(/^for |\bthe next /gi, '')}`,
      moment,
    );
  if (/\b(?:the day|now|a (?:bit|while))$/i.test(span)) {
    return dayStart(addDays(dateIn(moment.now, moment.zone), 1));
  }
  const last = whenIn(span.replace(/(?:the rest of )?the (?=week|month)/i, 'this '), moment);
  return last && dayStart(addDays(last.lastDate ?? last.date, 1));
}

export function pause({ text, moment }: Clause): Finding | null {
  const span = capture(text, PAUSE);
  if (span === null || /[,;]\D|\. /.test(span)) return null;
  const until = endOfPause(span, moment);
  return { request: { intent: 'pause', until }, sure: span === '' || until !== null, when: until };
}

const MODE = part`${modeSchema.options.join('|')}`;
const SET_MODE = whole`
  (?:(?:switch|change|set|go|put me|go back|back)(?: me| my mode| mode)?
  (?: (?:to|into|in))? |use |i want |turn on )?(${MODE}) mode(?: on)?
  |(?:switch|change|set)(?: me| my mode| the mode| mode)? to (${MODE})|mode:? (${MODE})
  |(?:be|act like) (?:my|an?) (${MODE})`;
const TONE_REQUEST = whole`
  (?:be|get|talk|sound|keep it|go)(?: a (?:bit|little))?(?: more)? (\w+)(?: (?:with|to|on) me)?
  |(?:(?:change|set|switch) )?(?:(?:my|the|your) )?tone(?: to|:)? (\w+)
  |(?:use an? )?(?:more )?(\w+) tone|more (\w+)`;
const TONES: [RegExp, Tone][] = [
  [whole`gentler?|softer|nicer|kinder|easy|easier`, 'gentle'],
  [whole`direct|blunt(?:er)?|firm(?:er)?|tough(?:er)?|strict(?:er)?|harder`, 'direct'],
  [whole`encouraging|positive|supportive|upbeat`, 'encouraging'],
  [whole`casual|chill|relaxed|informal`, 'casual'],
];

export function voice({ text }: Clause): Finding | null {
  const mode = modeSchema.safeParse(capture(text, SET_MODE)?.toLowerCase()).data;
  if (mode) return surely({ intent: 'set_mode', mode });
  const tone = lookUp(capture(text, TONE_REQUEST) ?? '', TONES);
  return tone && surely({ intent: 'set_tone', tone });
}

const HOME = whole`
  (?:${I_AM} )?back home(?: now| again)?|(?:use |back to )?(?:my )?home time(?: ?zone)?`;
const STAY = part`(?: now)?(?: ((?:until|till?|through|for|this) .+))?`;
const NAMED_ZONE = whole`
  (?:(?:set|change|switch|update) )?(?:my |the )?time ?zone(?: is| to|:)?(?: now)? (.+?)${STAY}`;
const WHEREABOUTS = whole`
  (?:(?:${I_AM}|we're)(?: now| currently| back)? (?:in|on|visiting)
  |(?:i )?(?:just )?(?:landed|arrived) in|i(?:'ve)?(?: just)? moved to|i live in
  |(?:switch(?: me)? to|use)(?= .+ time)) (.+?)${STAY}`;

export function timezone({ text, moment }: Clause): Finding | null {
  if (HOME.test(text)) return surely({ intent: 'set_timezone', zone: 'home', until: null });
  const [, place, stay] = NAMED_ZONE.exec(text) ?? WHEREABOUTS.exec(text) ?? [];
  if (!place) return null;
  const zone = findZone(place) ?? findZone(place.replace(/ time$/i, ''));
  if (!zone && !NAMED_ZONE.test(text)) return null;
  const end = stay
    ? whenIn(
        stay.replace(/^for (?=\d|an? |two|three)/i, 'in ').replace(/^for the /i, 'this '),
        moment,
      )
    : null;
  return surely({ intent: 'set_timezone', zone, until: end && (end.lastDate ?? end.date) });
}
