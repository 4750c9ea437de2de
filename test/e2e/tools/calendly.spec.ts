import { Router } from 'express';
import { serveOnLoopback } from '../../../sandbox/loopback.js';
import { calls } from '../model/moves.js';
import { CHAT, withModel } from '../model/with-model.js';
import { calendarUser, hours } from './calendar-user.js';
import { emailOf } from './connect-support.js';

const world = withModel();
const TYPES = [
  { name: 'Intro call', duration: 15 },
  { name: 'Coaching', duration: 60 },
  { name: 'Old offer', duration: 30, active: false },
];
const standIn = () => world.sandbox.tools.calendly;
const holds = (user, things: object) =>
  world.sandbox.control('POST', 'calendly', { email: emailOf(user), ...things });
const linksOf = (user) => standIn().store.list(emailOf(user), 'links');
const booking = (name: string, hour: number, more = {}) => ({
  name,
  start_time: `2027-01-12T${hour}:00:00-08:00`,
  end_time: `2027-01-12T${hour}:30:00-08:00`,
  ...more,
});

async function host(eventTypes = TYPES) {
  const user = await world.sandbox.newUser({ connect: ['calendly'] });
  await holds(user, { eventTypes });
  return user;
}

it('chooses an event type by its length or its name, or lists them', async () => {
  const user = await host();
  expect(await user.says('booking link for a 30 min call')).toMatch(
    /^Here's your link for 30 Minute Meeting: \S+\/30-minute-meeting$/,
  );
  expect(await user.says('calendly link for a coaching session')).toMatch(/^Here's .*\/coaching$/);
  expect(await user.says('my intro calendly link')).toMatch(/^Here's .*\/intro-call$/);
  const all = await user.says('send me my calendly link');
  expect(all.match(/^.*(?=: https)/gm)).toEqual([
    'Your Calendly page',
    '- 30 Minute Meeting',
    '- Intro call (15 min)',
    '- Coaching (60 min)',
  ]);
  expect(await user.says('calendly link for a 20 min call')).toBe(
    `None of your Calendly event types fits that. ${all}`,
  );
  expect(linksOf(user)).toEqual([]);
});

it('asks which type a single-use link is for', async () => {
  const user = await host();
  for (const answer of ['2', 'the intro call', 'the 15 min one']) {
    expect(await user.says('one-time calendly link')).toMatch(/2\. Intro call[^]*Which one/);
    expect(await user.says(answer)).toMatch(/^Here's a link for Intro call .*\/d\//);
  }
  await user.says('one-time calendly link');
  await user.says('remind me to prepare the coaching notes at 5pm');
  expect([linksOf(user).length, (await user.tasks()).length]).toEqual([3, 1]);
  const { sections } = await world.sandbox.control('GET', `tools?phone=${user.phone}`);
  expect(sections.map(({ title, total }) => [title, total])).toEqual([
    ['Calendly event types', 3],
    ['Calendly single-use links', 3],
  ]);
});

it('says when there is nothing to book, or no Calendly', async () => {
  const user = await host([]);
  const [usual] = standIn().store.list(emailOf(user), 'eventTypes');
  standIn().store.put(emailOf(user), 'eventTypes', { ...usual, active: false });
  expect(await user.says('my calendly link')).toContain('no event type that can be booked');
  const stranger = await world.sandbox.newUser();
  expect(await stranger.says('my calendly link')).toContain('/integrations?connect=calendly');
});

it('is a tool for the model, once connected', async () => {
  const [user, stranger] = [await host(), await world.sandbox.newUser()];
  const asksForIt = calls('more_tools', { group: 'bookings' });
  const makes = calls('make_single_use_booking_link', { words: '', minutes: 60 });
  world.model.script(user, [asksForIt, makes]);
  world.model.script(stranger, [asksForIt]);
  expect(await user.says(CHAT)).toMatch(/^Here's a link for Coaching/);
  await stranger.says(CHAT);
  const offered = (to) =>
    world.model
      .requestsFor(to)[1]
      .tools.map(({ name }) => name)
      .filter((name) => /booking/.test(name));
  expect(offered(user)).toEqual(['get_booking_link', 'make_single_use_booking_link']);
  expect(offered(stranger)).toEqual([]);
});

it("lists a booking once beside Google's copy of it, and cannot move one", async () => {
  const copy = { id: 'copy1', summary: 'Dana Lee and Sam', ...hours('2027-01-12T10:00', '10:30') };
  const clash = { summary: 'Dentist', ...hours('2027-01-12T14:00', '14:30') };
  const user = await calendarUser(world.sandbox, [copy, clash], {
    connect: ['calendly', 'googlecalendar'],
  });
  const bookings = [
    booking('Intro call', 10, { calendar_event: { kind: 'google', external_id: 'copy1' } }),
    booking('Called off', 12, { status: 'canceled' }),
    booking('Coaching', 14),
  ];
  await holds(user, { bookings });
  expect((await user.says("what's on my calendar tomorrow?")).match(/(?<=M ).+/g)).toEqual([
    'Dana Lee and Sam',
    'Dentist',
    'Coaching',
  ]);
  expect(await user.says('move coaching to 4pm')).toContain("can't change events in Calendly");
});

it('takes its token to no next page on another origin', async () => {
  const user = await host();
  const strays = [];
  const other = await serveOnLoopback(
    Router().use((request, response) => response.json(strays.push(request.url))),
  );
  const body = { collection: [], pagination: { next_page: `${other.url}/event_types` } };
  standIn().traffic.cause({ on: /event_types/, gives: { status: 200, body } });
  const reply = await user.says('my calendly link');
  await other.close();
  expect([reply, strays]).toEqual([expect.stringContaining('Calendly refused that'), []]);
});

it('names a missing permission, and revokes its token on disconnecting', async () => {
  const user = await host();
  const { grants } = standIn().oauth;
  const token = grants.issue('access', {
    email: emailOf(user),
    name: 'Sam',
    scopes: ['users:read'],
  });
  const refused = await fetch(`${standIn().url}/event_types`, {
    headers: { Authorization: `Bearer ${token}` },
  });
  standIn().traffic.cause({
    on: /event_types/,
    gives: { status: refused.status, body: await refused.json() },
  });
  expect(await user.says('my calendly link')).toContain("hasn't given me permission");

  await user.api('DELETE', '/api/integrations/calendly');
  expect(grants.scopesOf(emailOf(user))).toEqual([]);
});
