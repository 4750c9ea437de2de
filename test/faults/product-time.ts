/** Product time was `at` when real time was `since`, and has run `speed` times as fast from then. */
export interface Pace {
  at: number;
  since: number;
  speed: number;
}

export function productTime({ at, since, speed }: Pace): Date {
  return new Date(at + (Date.now() - since) * speed);
}
