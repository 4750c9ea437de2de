import { formatSpan } from '../../../language/wording/times.js';
import { dateIn } from '../../../platform/local-time.js';
import { asWorded, defineCommand } from '../command.js';
import { daysToRead } from './find-events.js';
import { FreeTime, gapsByDay, SHORTEST_GAP_MINUTES } from './free-time.js';
import { freeSearchSchema, minutesSchema } from './inputs.js';
import { fromAgenda, inMinutesOrHours, wordGaps } from './word-events.js';

const MOST_DAYS = 7;

export const findFreeTime = defineCommand({
  name: 'find_free_time',
  description: 'The gaps in their calendar. after and before are null for their waking hours.',
  input: freeSearchSchema.extend({ minutes: minutesSchema.nullable() }),
  risk: 'read',
  tool: 'calendar',
  examples: ['when am I free tomorrow?'],
  uses: { freeTime: FreeTime },
  async run(search, { freeTime, profile, speaker, now }) {
    const on = daysToRead(search.on, speaker);
    const minutes = search.minutes ?? SHORTEST_GAP_MINUTES;
    const agenda = await freeTime.commitments(profile, on);
    const days = gapsByDay({ ...search, on }, minutes, agenda.taken, profile, now)
      .filter((gaps) => gaps.length > 0)
      .slice(0, MOST_DAYS);

    const length = inMinutesOrHours(minutes);
    const lead = agenda.faults.length > 0 ? 'On the calendars I could read, you are' : "You're";
    const says =
      days.length > 0
        ? `${lead} free${search.minutes ? ` for ${length} or more` : ''}:\n${wordGaps(days, speaker)}`
        : `I can't find ${length} free ${formatSpan(on, dateIn(now, speaker.zone))}.`;
    return fromAgenda(says, agenda, speaker);
  },
  confirm: asWorded,
});
