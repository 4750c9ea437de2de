import { writeFile } from 'node:fs/promises';
import { formatTime } from '../../server/language/wording/times.js';
import { useSandbox } from '../support/sandbox.js';
import { minutesBetween, stamp, transcriptOf, type Text } from './life.js';
import { DAYS, playTwoWeeks, segmentsIn, START, type Fortnight } from './two-weeks.js';

const MOST_A_DAY = { bestie: 5, assistant: 6, coach: 8 };
const DOSE = /meds|tablet/;
const CHECK_BACK = /more time/;

const sandbox = useSandbox({ SANDBOX_CLOCK: START.toJSDate().toISOString() });
let lives: Fortnight[];

beforeAll(async () => {
  lives = await playTwoWeeks(sandbox);
  const { TRANSCRIPT } = process.env;
  if (TRANSCRIPT) await writeFile(TRANSCRIPT, lives.map(transcriptOf).join('\n'));
});

const quote = ({ at, body }: Text) => `${stamp(at)} ${body}`;
const onDay = <Item extends Pick<Text, 'at'>>(day: number, items: Item[]) =>
  items.filter(({ at }) => DAYS[day]?.hasSame(at, 'day'));
const unprompted = ({ received }: Fortnight) => received.filter(({ kind }) => kind !== 'reply');

/** Check-ins and follow-ups, less check-backs and each dose's first follow-up. */
function ownTexts(life: Fortnight) {
  const aboutDoses = life.received.filter(
    ({ kind, body }) => /reminder|followup/.test(kind) && DOSE.test(body),
  );
  const isRequested = (text: Text) =>
    CHECK_BACK.test(text.body) || aboutDoses[aboutDoses.indexOf(text) - 1]?.kind === 'reminder';
  return life.received.filter(
    (text) => text.kind === 'checkin' || (text.kind === 'followup' && !isRequested(text)),
  );
}

describe.each(['Maya', 'Dee', 'Omar', 'Ruth'])('two weeks of %s', (name) => {
  let life: Fortnight;
  beforeAll(() => {
    life = lives.find(({ person }) => person.signUp.name === name);
  });

  it('check-ins name the goal and its days left at least every other day', () => {
    const naming = ownTexts(life).filter(({ body }) => body.includes(life.person.signUp.goal));
    for (const { body } of naming.filter(({ at }) => at < DAYS[7]))
      expect(body).toMatch(/\d+ days? left/);
    const isSilent = (day: number) => onDay(day, naming).length === 0;
    expect([...DAYS.keys()].filter((day) => day > 0 && isSilent(day - 1) && isSilent(day))).toEqual(
      [],
    );
  });

  it('our own texts keep to the budget, and 20 minutes from any other', () => {
    const own = ownTexts(life);
    for (const day of DAYS.keys())
      expect(onDay(day, own).length).toBeLessThanOrEqual(MOST_A_DAY[life.person.signUp.mode]);
    // Nobody can foresee what they will ask for next.
    const isAskedSince = (text: Text, other: Text) =>
      life.said.some(({ at }) => at >= text.at && at < other.at);
    const isCrowded = (text: Text) =>
      unprompted(life).some(
        (other) =>
          other !== text &&
          !isAskedSince(text, other) &&
          Math.abs(minutesBetween(other.at, text.at)) < 20,
      );
    expect(own.filter(isCrowded).map(quote)).toEqual([]);
  });

  it('a second silent day has only check-ins and what was asked for', () => {
    const isSilent = (day: number) => day >= 0 && onDay(day, life.said).length === 0;
    const days = [...DAYS.keys()].filter((day) => isSilent(day - 1) && isSilent(day));
    expect(days).not.toEqual([]);
    for (const day of days) {
      const own = onDay(day, ownTexts(life));
      expect(own.filter(({ kind }) => kind !== 'checkin').map(quote)).toEqual([]);
      expect(own.length).toBeLessThanOrEqual(3);
    }
  });

  it('each count in a recap matches stored rows', async () => {
    const recaps = life.received.filter(
      ({ kind, body }) => kind === 'checkin' && /done this week|checked off this week/.test(body),
    );
    expect(recaps.map(({ at }) => at.weekday)).toEqual([7, 7]);
    for (const [week, { at, body }] of recaps.entries()) {
      const rows = await sandbox.sql(
        `SELECT event.type, task.title, task.kind, task.goal_id, task.repeat ->> 'time' AS time
         FROM task_events event JOIN tasks task ON task.id = event.task_id
         WHERE event.profile_id = $1 AND event.happened_at > $2 AND event.happened_at <= $3`,
        [life.user.id, (recaps[week - 1]?.at ?? START).toJSDate(), at.toJSDate()],
      );
      const done = rows.filter(({ type }) => type === 'done');
      const said = (pattern: RegExp) => Number(pattern.exec(body)?.[1] ?? 0);
      expect(said(/(\d+) things? done/)).toBe(done.length);
      expect(said(/(\d+) steps? done/)).toBe(done.filter((row) => row.goal_id).length);
      expect(said(/(\d+) of \d/)).toBe(done.filter(({ kind }) => kind === 'habit').length);
      const [, slipped, dose, times = 0] =
        /most: (.+) \((?:(\S+ [AP]M), )?(\d+) (?:missed|not logged)/.exec(body) ?? [];
      const missed = rows.filter(
        ({ type, title, time }) =>
          type === 'missed' && title === slipped && (!dose || formatTime(time) === dose),
      );
      expect(Number(times)).toBe(missed.length);
    }
  });

  it('no reply chases a dose, or the task that they asked not to be nagged about', () => {
    const chasing = /Still open: .*(?:meds|tablet)/;
    const quietFrom = life.said.findIndex(({ body }) => body.includes('nag me about the domain'));
    const nags = life.said.filter(
      ({ reply }, index) =>
        chasing.test(reply) || (index > quietFrom && /Still open: .*domain/.test(reply)),
    );
    expect(nags).toEqual([]);
  });

  it('nine in ten unprompted texts are one segment, and none is over two', () => {
    const sizes = unprompted(life).map((text) => segmentsIn([text]));
    expect(Math.max(...sizes)).toBeLessThanOrEqual(2);
    expect(sizes.filter((size) => size === 1).length / sizes.length).toBeGreaterThanOrEqual(0.9);
  });
});
