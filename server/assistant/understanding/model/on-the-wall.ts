import { wallClock } from '../../../platform/local-time.js';

/** The one form in which a model is given a time: `2027-01-11 15:00`, on the user's clock. */
export function onTheWall(at: Date, zone: string): string {
  const { date, time } = wallClock(at, zone);
  return `${date} ${time}`;
}
