/** `1,200` */
export function formatCount(count: number): string {
  return count.toLocaleString('en-US');
}

/** `1 task` or `1,200 tasks` */
export function countOf(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;
}
