import { DateTime } from 'luxon';
import { countSegments } from '../../server/language/segments.js';
import type { SandboxClient, TestUser } from '../support/sandbox-client.js';
import { FOUR_USERS, type Script } from './four-users.js';
import { atTime, type Life, type Text } from './life.js';

/** Where the sandbox's clock must start. */
export const START = DateTime.fromISO('2027-01-11T07:00', {
  zone: 'America/Los_Angeles',
  locale: 'en-US',
});
export const DAYS = Array.from({ length: 14 }, (_, days) => START.plus({ days }).startOf('day'));

/** A reply that offers its guess gets one yes. */
const GUESS = /^(?:Want me to|Should I|Mark) [^?]*\?$/;

export interface Fortnight extends Pick<Life, 'said' | 'received'> {
  person: Script;
  user: TestUser;
}

/** Plays the four scripts over HTTP alone, so the sandbox can be of any version. */
export async function playTwoWeeks(sandbox: SandboxClient): Promise<Fortnight[]> {
  const lives: Fortnight[] = [];
  for (const person of FOUR_USERS)
    lives.push({ person, user: await sandbox.newUser(person.signUp), said: [], received: [] });

  const texts = lives.flatMap((life) =>
    [...life.person.texts.matchAll(/^ *(\d+) (\S+) (.+)$/gm)].map(([, day, time, body]) => ({
      life,
      at: atTime(DAYS[Number(day) - 1], time),
      body,
    })),
  );
  for (const { life, at, body } of texts.sort((first, second) => +first.at - +second.at)) {
    await sandbox.moveTo(at.toJSDate());
    const reply = await life.user.says(body);
    life.said.push({ at, body, reply });
    if (GUESS.test(reply)) life.said.push({ at, body: 'yes', reply: await life.user.says('yes') });
  }
  await sandbox.moveTo(DAYS[13].endOf('day').toJSDate());

  for (const life of lives) {
    life.received = (await life.user.texts()).map((text) => ({
      ...text,
      at: DateTime.fromISO(text.at, { zone: START.zone, locale: 'en-US' }),
    }));
  }
  return lives;
}

export const segmentsIn = (texts: Text[]) =>
  texts.reduce((sum, { body }) => sum + countSegments(body), 0);
