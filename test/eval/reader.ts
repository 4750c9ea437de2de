import { existsSync } from 'node:fs';
import { scoreReader, type Score } from './scores.js';

function percent({ count, total }: Score): number {
  return total === 0 ? 0 : (100 * count) / total;
}

function meetsMark(score: Score): boolean {
  const { mark } = score;
  if (!mark) return true;
  return 'atLeast' in mark ? percent(score) >= mark.atLeast : percent(score) <= mark.atMost;
}

function describe(score: Score): string {
  const { name, count, total, mark } = score;
  const figure = `${name}: ${count} of ${total} (${percent(score).toFixed(1)}%)`;
  if (!mark) return figure;
  const bound = 'atLeast' in mark ? `at least ${mark.atLeast}%` : `at most ${mark.atMost}%`;
  return `${figure}, mark ${bound}: ${meetsMark(score) ? 'met' : 'MISSED'}`;
}

function evaluate(folder: string | undefined): boolean {
  if (!folder) throw new Error('Usage: npm run eval:reader -- <data folder>');
  if (!existsSync(folder)) throw new Error(`There is no folder at ${folder}`);
  const scores = scoreReader(folder);
  for (const { name, misses = [] } of scores) {
    if (misses.length > 0) console.log([`Misses for "${name}"`, ...misses].join('\n  '), '\n');
  }
  console.log(scores.map(describe).join('\n'));
  return scores.every(meetsMark);
}

try {
  process.exitCode = evaluate(process.argv[2]) ? 0 : 1;
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
