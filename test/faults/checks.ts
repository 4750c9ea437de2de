// Each check takes one person's evidence, and lists what is wrong with it.
import { DateTime } from 'luxon';
import type { Evidence, Text } from './evidence.js';
import type { Said } from './people.js';

const HOUR_MS = 3_600_000;

type Check = (person: Evidence, run: { endedAt: Date }) => string[];

const about = (token: string) => (text: Text) => text.body.toLowerCase().includes(token);
/** A reply may go on to name the next task, so only its first token counts. */
const answers = (token: string) => (text: Text) =>
  isReply(text) && /zq[a-z]+/.exec(text.body)?.[0] === token;
const isReply = ({ kind }: Text) => kind === 'reply';
const isReminder = ({ purpose }: Text) => purpose === 'reminder';
const isCheckIn = ({ kind }: Text) => kind === 'checkin';
const doing = ({ said }: Evidence, ...acts: Said['act'][]) =>
  said.filter(({ act }) => acts.includes(act));

/** What arrived, and what rightly did not: it was left `unknown`, or a STOP overtook it. */
function accountedFor(person: Evidence): Text[] {
  const hasStopped = doing(person, 'stop').length > 0;
  const isExcused = ({ status, reason, errorCode }: Text) =>
    status === 'unknown' || (hasStopped && (reason === 'opted_out' || errorCode === 21610));
  return [...person.got, ...person.unsent.filter(isExcused)];
}

/** How many replies each request is owed, and which texts count as those replies. */
function repliesOwed(
  person: Evidence,
): { what: string; owed: number; fits(text: Text): boolean }[] {
  // An answer to SEND need not name the email, so these are counted as a whole.
  if (person.way === 'emails') return [{ what: 'emails', owed: person.said.length, fits: isReply }];
  const byToken = doing(person, 'add').map(({ token }) => ({
    what: token,
    owed: person.said.filter((text) => text.token === token).length,
    fits: answers(token),
  }));
  const isWelcomeBack = (text: Text) => isReply(text) && /on again/.test(text.body);
  return [...byToken, { what: 'START', owed: doing(person, 'start').length, fits: isWelcomeBack }];
}

function unanswered(person: Evidence): string[] {
  const texts = accountedFor(person);
  return repliesOwed(person)
    .filter(({ owed, fits }) => texts.filter(fits).length < owed)
    .map(({ what }) => `too few replies about ${what}`);
}

function remindersLost(person: Evidence): string[] {
  const reminders = accountedFor(person).filter(isReminder);
  return doing(person, 'add')
    .filter(({ token }) => !reminders.some(about(token)))
    .map(({ token }) => `no reminder of ${token}`);
}

/** Judged on those who say nothing, since a conversation puts a check-in off. */
function checkInsLost(person: Evidence, { endedAt }: { endedAt: Date }): string[] {
  const local = DateTime.fromJSDate(endedAt, { zone: person.timezone });
  const wasDue = person.way === 'silence' && local.toFormat('HH:mm') > '08:45';
  return wasDue && !accountedFor(person).some(isCheckIn) ? ['no check-in'] : [];
}

function textsDoubled(person: Evidence): string[] {
  const { got } = person;
  const checkIns = got.filter(isCheckIn);
  return [
    ...got
      .filter(({ id }, place) => got.findIndex((text) => text.id === id) < place)
      .map(({ body }) => `sent twice: ${body}`),
    ...repliesOwed(person)
      .filter(({ owed, fits }) => got.filter(fits).length > owed)
      .map(({ what }) => `too many replies about ${what}`),
    ...doing(person, 'add')
      .filter(({ token }) => got.filter(isReminder).filter(about(token)).length > 1)
      .map(({ token }) => `two reminders of ${token}`),
    ...checkIns
      .filter(
        ({ at }, place) =>
          at.getTime() - (checkIns[place - 1]?.at.getTime() ?? -Infinity) < 2 * HOUR_MS,
      )
      .map(({ body }) => `a second check-in: ${body}`),
  ];
}

function emailsWrong(person: Evidence): string[] {
  return doing(person, 'draft').flatMap(({ token }) => {
    const sent = person.emails.filter(({ to }) => to[0]?.startsWith(token)).length;
    const wasApproved = doing(person, 'send').some((text) => text.token === token);
    const wasConfirmed = person.got.some(({ body }) => body.includes(`Sent to ${token}`));
    const isRight = sent <= Number(wasApproved) && sent >= Number(wasConfirmed);
    return isRight ? [] : [`${sent} emails to ${token}`];
  });
}

function outOfOrder(person: Evidence): string[] {
  const { got } = person;
  const falls = (numbers: number[]) =>
    numbers.some((number, place) => number < (numbers[place - 1] ?? number));
  // Twilio itself may reorder texts whose webhooks were not acknowledged in turn.
  const replyPlaces = doing(person, 'add', 'draft')
    .filter(({ acknowledgedAt }) => acknowledgedAt)
    .map(({ token }) => got.findIndex(answers(token)))
    .filter((place) => place >= 0);
  return [
    ...(falls(replyPlaces) ? ['replies are not in the order of the requests'] : []),
    ...(falls(got.map(({ seq = NaN }) => seq))
      ? ['texts are not in the order they were written']
      : []),
  ];
}

/** The one confirmation of an opt-out is `required`, and the one send under way may still arrive. */
function sendsAfterStop(person: Evidence): string[] {
  const requests = person.requests.filter(({ purpose }) => purpose !== 'required');
  const stops = doing(person, 'stop');
  const confirmations = person.got.filter(({ purpose }) => purpose === 'required');
  const isCrowded = (stop: Said) => {
    const start = person.said[person.said.indexOf(stop) + 1];
    const [from, until] = [stop.acknowledgedAt ?? 0, start?.saidAt ?? Infinity];
    return requests.filter(({ at }) => at > from && at < until).length > 1;
  };
  return [
    ...requests
      .filter((text) => text.beganAfterStop)
      .map(({ body }) => `began after STOP: ${body}`),
    ...stops.filter(isCrowded).map(() => 'several requests between a STOP and its START'),
    ...(confirmations.length > stops.length ? ['more confirmations than STOPs'] : []),
  ];
}

const CHECKS: Record<string, Check> = {
  unanswered,
  remindersLost,
  checkInsLost,
  textsDoubled,
  emailsWrong,
  outOfOrder,
  sendsAfterStop,
};

export function judge(evidence: Evidence[], run: { endedAt: Date }): Record<string, string[]> {
  const findings = (check: Check) =>
    evidence.flatMap((person) => check(person, run).map((what) => `${person.phone}: ${what}`));
  return Object.fromEntries(Object.entries(CHECKS).map(([name, check]) => [name, findings(check)]));
}

export function tally(evidence: Evidence[]) {
  const said = evidence.flatMap((person) => person.said);
  const got = evidence.flatMap((person) => person.got);
  const unsent = evidence.flatMap((person) => person.unsent);
  return {
    textsIn: said.length,
    acknowledged: said.filter(({ acknowledgedAt }) => acknowledgedAt).length,
    stops: said.filter(({ act }) => act === 'stop').length,
    textsOut: got.length,
    reminders: got.filter(isReminder).length,
    checkIns: got.filter(isCheckIn).length,
    emails: evidence.flatMap((person) => person.emails).length,
    withheldAfterStop: unsent.filter((row) => row.reason === 'opted_out' || row.errorCode === 21610)
      .length,
    unknownButSent: got.filter(({ status }) => status === 'unknown').length,
    unknownAndNotSent: unsent.filter(({ status }) => status === 'unknown').length,
  };
}
