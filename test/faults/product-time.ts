/**
 * Product time was `at` when real time was `since`, and has run `speed` times as fast from then, as
 * far as `limit`.
 */
export interface Pace {
  at: number;
  since: number;
  speed: number;
  limit: number;
}

export function productTime({ at, since, speed, limit }: Pace, now = Date.now()): Date {
  return new Date(Math.min(at + (now - since) * speed, limit));
}

export function stoppedAt(at: number): Pace {
  return { at, since: 0, speed: 0, limit: at };
}

/** Carries on from where it is. Nobody's clock goes back, however late they hear of it. */
export function allowedUpTo(pace: Pace, limit: number, now = Date.now()): Pace {
  const at = productTime(pace, now).getTime();
  return { ...pace, at, since: now, limit: Math.max(pace.limit, limit) };
}
