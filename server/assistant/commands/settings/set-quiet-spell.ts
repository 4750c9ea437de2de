import { joinWithAnd, paragraph } from '../../../language/wording/phrasing.js';
import type { Speaker } from '../../../language/wording/speaker.js';
import { formatDay, formatTime } from '../../../language/wording/times.js';
import { addDays, dateIn } from '../../../platform/local-time.js';
import { checkInTimesOn, slotsAtLevel } from '../../../profiles/daily-schedule.js';
import { ProfilesService } from '../../../profiles/profiles.service.js';
import {
  MOST_QUIET_SPELLS,
  quietSpellSchema,
  type QuietSpell,
} from '../../../profiles/quiet-spell.js';
import { defineCommand } from '../command.js';
import { reported } from '../reply-part.js';
import { readQuietSpell } from './read-quiet-spell.js';
import { aboutCheckIns, changeSetting, formatRange, restoreSetting } from './setting.js';

export const setQuietSpell = defineCommand({
  name: 'set_quiet_spell',
  description:
    'Keep quiet in these hours on these days only. isSleep: they sleep then, as on night shifts.',
  input: quietSpellSchema,
  risk: 'reversible',
  examples: ['in meetings till 3', "I'm on nights Thursday to Saturday, I sleep 9 to 4"],
  read(_, context) {
    // Straight after a reminder, "in a meeting till 3, try me then" is about that reminder.
    return /\b(?:then|after|nudge|ping|try me|ask me)\b/i.test(context.text)
      ? null
      : readQuietSpell(context.text, context);
  },
  uses: { profiles: ProfilesService },
  async run(spell, context) {
    const { profile, now } = context;
    const today = dateIn(now, profile.timezone);
    const { days, hours } = spell;
    if (days.last < today || days.last < days.first) return 'Those days have already passed.';
    if (hours.start === hours.end) return 'Quiet needs a start and a later end.';
    // Yesterday's may run past midnight. A new end for the same stretch replaces the old one.
    const kept = profile.quietSpells.filter(
      (old) => old.days.last >= addDays(today, -1) && !isSameStretch(old, spell),
    );
    if (kept.length >= MOST_QUIET_SPELLS) {
      return `I can keep ${MOST_QUIET_SPELLS} quiet times at once, and you have that many.`;
    }
    await changeSetting({ quietSpells: [spell, ...kept] }, context);
    const times = checkInTimesOn(profile, days.last);
    return { spell, checkIns: slotsAtLevel(profile).map((slot) => times[slot]) };
  },
  undo: restoreSetting(() => 'That quiet time is off.'),
  describe: (spell, describer) => `keep quiet ${inWords(spell, describer)}`,
  confirm(result, replier) {
    if (typeof result === 'string') return reported(`${result} Nothing has changed.`);
    const { spell, checkIns } = result;
    const says = paragraph(
      `Quiet ${inWords(spell, replier)}.`,
      spell.isSleep && `I'll check in at ${joinWithAnd(checkIns.map(formatTime))}.`,
      'Your reminders still come.',
    );
    return aboutCheckIns(says, replier);
  },
});

function isSameStretch(old: QuietSpell, { days, hours, isSleep }: QuietSpell): boolean {
  const overlaps = old.hours.start < hours.end && hours.start < old.hours.end;
  const isSameDays = old.days.first === days.first && old.days.last === days.last;
  return isSameDays && old.isSleep === isSleep && (isSleep || overlaps);
}

function inWords({ days: { first, last }, hours }: QuietSpell, { now, zone }: Speaker): string {
  const named = [...new Set([first, last])].map((day) => formatDay(day, dateIn(now, zone)));
  return `${formatRange(hours)}, ${named.join(' to ')}`;
}
