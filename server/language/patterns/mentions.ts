import type { Days } from '../../../common/contracts/local-time.js';
import { combine, findTimes } from '../time/find-times.js';
import type { Moment, Span, TimeMention, When } from '../time/when.js';

const CLOCK = /\d:\d\d|\d ?[ap]\.?m|(?:\bat|@) ?\d|\bnoon|midnight|o'?clock/i;

/** The text without those stretches. */
export function cut(text: string, spans: readonly Span[]): string {
  return spans
    .toSorted((a, b) => b.start - a.start)
    .reduce((rest, { start, end }) => `${rest.slice(0, start)} ${rest.slice(end)}`, text)
    .replace(/ +/g, ' ')
    .replace(/ (?=[,.;!?](?: |$))/g, '')
    .trim();
}

/** Only those stretches of the text. */
export function wordsAt(text: string, spans: readonly Span[]): string {
  return spans.map(({ start, end }) => text.slice(start, end)).join(' ');
}

export function whenIn(text: string, moment: Moment): When | null {
  return combine(findTimes(text, moment), moment);
}

/** True for "at 3" and "noon", false for "in the morning", whose time is only our default. */
export function namesClock(text: string, { start, end, when }: TimeMention): boolean {
  return when.time !== null && CLOCK.test(text.slice(start, end));
}

/** True for "Friday's", which describes a thing rather than saying when to do it. */
export function isPossessive(text: string, { end }: Span): boolean {
  return /'s\b/i.test(text.slice(end - 2, end + 3));
}

export function daysOf(when: When): Days {
  return { first: when.date, last: when.lastDate ?? when.date };
}

/** The days that a text names outright: not those of a bare time or a repeat. */
export function namedDays(when: When | null): Days | null {
  return when?.namesDay && !when.repeat ? daysOf(when) : null;
}
