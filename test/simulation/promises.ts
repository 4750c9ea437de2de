import { DateTime } from 'luxon';
import { DAY_SHAPES, expectedCheckIns, whenFree } from './expected-check-ins.js';
import { atTime, daysOf, isDuring, minutesBetween, stamp, type Life, type Text } from './life.js';

const LONGEST_UNNAMED_RUN = 9;
const FAREWELL = /any text brings me back.*cancel/i;

const ofKind = ({ received }: Life, ...kinds: string[]) =>
  received.filter(({ kind }) => kinds.includes(kind));
const unprompted = (life: Life) => ofKind(life, 'checkin', 'reminder', 'followup');
const quote = ({ at, body }: Text) => `${stamp(at)} ${body}`;

function differences(expected: string[], actual: string[]) {
  const extra = [...actual];
  const missing = expected.filter((line) => {
    const index = extra.indexOf(line);
    return index < 0 || !extra.splice(index, 1);
  });
  return [...missing.map((line) => `missing ${line}`), ...extra.map((line) => `extra ${line}`)];
}

function titlesOf({ errands, person: { daily } }: Life) {
  return [...errands, ...(daily ? [daily] : [])].map(({ title }) => title);
}

/** Every reminder that fell due, whether or not it could be texted. */
function remindersOwed(life: Life) {
  const { daily } = life.person;
  const repeats = daily
    ? daysOf(life).map((day) => ({ title: daily.title, at: atTime(day, daily.time), rides: false }))
    : [];
  const oneOffs = life.confirmations.flatMap(({ title, promised, reply, withdrawnAt }) => {
    if (!promised || (withdrawnAt && withdrawnAt < promised)) return [];
    const rides = reply.includes('with your check-in');
    const waits = rides && !isDuring(life.pauses, promised);
    return [{ title, at: waits ? whenFree(life, promised) : promised, rides }];
  });
  return [...repeats, ...oneOffs].filter(({ at }) => at > life.from && at <= life.until);
}

/** Each returns the faults that it finds in one person's five weeks. */
export const PROMISES: Record<string, (life: Life) => string[]> = {
  'a confirmation names the time that was asked for': ({ confirmations }) =>
    confirmations
      .filter(({ wanted, promised }) =>
        typeof wanted === 'string'
          ? promised?.toISODate() !== wanted
          : Number(promised) !== +wanted,
      )
      .map(({ wanted, reply }) => `wanted ${wanted}: ${reply}`),

  'each reminder arrives once, when its confirmation said': (life) => {
    const owed = remindersOwed(life).filter(({ at }) => !isDuring(life.optOuts, at));
    const canCarry = ({ kind, at }: Text, title: string) =>
      kind === 'reminder' ||
      owed.some((one) => one.rides && one.title === title && +one.at === +at);
    const arrived = ofKind(life, 'reminder', 'checkin').flatMap((text) =>
      titlesOf(life)
        .filter((title) => text.body.includes(title) && canCarry(text, title))
        .map((title) => `${stamp(text.at)} ${title}`),
    );
    return differences(
      owed.map(({ at, title }) => `${stamp(at)} ${title}`),
      arrived,
    );
  },

  'check-ins keep their local times, and taper to a farewell in silence': (life) =>
    differences(
      expectedCheckIns(life).map(
        ({ at, isFarewell }) => stamp(at) + (isFarewell ? ' farewell' : ''),
      ),
      ofKind(life, 'checkin').map(
        ({ at, body }) => stamp(at) + (FAREWELL.test(body) ? ' farewell' : ''),
      ),
    ),

  'a check-in asks one question, and names a task when there is one': (life) =>
    ofKind(life, 'checkin')
      .filter(({ at, body }) => {
        const hasTask = life.errands.some(
          ({ addedAt, doneAt, isAppointment }) =>
            !isAppointment && addedAt < at && !(doneAt && doneAt < at),
        );
        const namesOne = titlesOf(life).some((title) => body.includes(title));
        return !FAREWELL.test(body) && (body.split('?').length !== 2 || (hasTask && !namesOne));
      })
      .map(quote),

  'quiet hours hold all but reminders and their first follow-ups': (life) => {
    const [wakes, sleeps] = DAY_SHAPES[life.person.signUp.timePreference].awake;
    const reminders = remindersOwed(life);
    const isFirst = ({ at, body }: Text) =>
      reminders.some(
        (each) => body.includes(each.title) && minutesBetween(each.at, at) <= 120 && each.at < at,
      );
    return [
      ...ofKind(life, 'checkin'),
      ...ofKind(life, 'followup').filter((text) => !isFirst(text)),
    ]
      .filter(({ at }) => at.hour < wakes || at.hour >= sleeps)
      .map(quote);
  },

  'a pause lets only reminders through, and an opt-out nothing': (life) =>
    life.received
      .filter(({ at, kind }) => {
        if (kind === 'reply' && life.optOuts.some(({ until }) => +until === +at)) return false;
        return (
          isDuring(life.optOuts, at) || (isDuring(life.pauses, at) && /checkin|followup/.test(kind))
        );
      })
      .map(quote),

  'nothing is sent twice': (life) =>
    unprompted(life)
      .filter((text, index, all) =>
        all
          .slice(0, index)
          .some(({ at, body }) => body === text.body && minutesBetween(at, text.at) < 60),
      )
      .map(quote),

  'a slot does not repeat its wording within a week': (life) => {
    const slots = new Map(expectedCheckIns(life).map(({ at, slot }) => [+at, slot]));
    const checkIns = ofKind(life, 'checkin');
    return checkIns
      .filter((text) =>
        checkIns.some(
          ({ at, body }) =>
            body === text.body &&
            at < text.at &&
            minutesBetween(at, text.at) < 7.5 * 24 * 60 &&
            slots.get(+at) === slots.get(+text.at),
        ),
      )
      .map(quote);
  },

  'an unprompted text is plain, and at most two segments': (life) =>
    unprompted(life)
      .filter(({ body }) => body.length > 2 * 153 || /[^\n -Z_a-z]/.test(body))
      .map(quote),

  'no open task is forgotten': (life) =>
    life.errands
      .filter(({ isAppointment }) => !isAppointment)
      .flatMap(({ title, addedAt, doneAt = life.until }) => {
        const isBooked = (at: DateTime) =>
          life.confirmations.some(
            (each) => each.title === title && each.madeAt <= at && +at < Number(each.promised),
          );
        let run = 0;
        for (const { at, kind, body } of unprompted(life)) {
          if (body.includes(title) || at <= addedAt || at > doneAt || isBooked(at)) run = 0;
          else if (kind === 'checkin') run += 1;
          if (run > LONGEST_UNNAMED_RUN) return [`${title} by ${stamp(at)}`];
        }
        return [];
      }),

  'a finished task is left alone': (life) =>
    unprompted(life)
      .filter(({ at, body }) => {
        const asked = body.replace(/Done today: .*/, '');
        return life.errands.some(
          ({ title, doneAt }) => doneAt && at > doneAt && asked.includes(title),
        );
      })
      .map(quote),

  'the list ends as the person left it': ({ errands, stored }) =>
    differences(
      errands.map(({ title, doneAt }) => `${title} ${doneAt ? 'done' : 'open'}`),
      stored.filter(({ repeat }) => !repeat).map(({ title, status }) => `${title} ${status}`),
    ),

  'what is shown as upcoming is what comes, until the person next texts': (life) =>
    life.forecasts.flatMap(({ at: from, items }) => {
      const nextText = life.said.find(({ at }) => at >= from)?.at ?? life.until;
      const until = DateTime.min(nextText, from.plus({ hours: 24 }));
      const lines = (texts: { at: DateTime; kind: string }[]) =>
        texts
          .filter(({ at }) => at > from && at <= until)
          .map(({ at, kind }) => `${stamp(at)} ${kind}`);
      const shown = items
        .filter(({ reason }) => !reason.includes('web chat only'))
        .map(({ at, kind }) => ({ at: DateTime.fromISO(at, { zone: from.zone }), kind }));
      return differences(lines(shown), lines(unprompted(life)));
    }),
};
