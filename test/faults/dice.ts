import { createHash } from 'node:crypto';

const CONSONANTS = [...'bcdfghjklmnpqrstvwxz'];

export interface Dice {
  between(least: number, most: number): number;
  oneOf<Choice>(choices: readonly Choice[]): Choice;
  chance(odds: number): boolean;
  /** A word that no other text has, and that the reader cannot take for a time or a command. */
  token(): string;
}

/** Says whether the named fault strikes this time, and counts it if so. */
export type Strike = (name: string, odds: number) => boolean;

/** Each name has its own stream, so that its choices do not depend on when others make theirs. */
export function diceFor(seed: string, name: string | number): Dice {
  let rolls = 0;
  const roll = () =>
    createHash('sha256').update(`${seed} ${name} ${rolls++}`).digest().readUInt32BE() / 2 ** 32;
  const between = (least: number, most: number) => least + Math.floor(roll() * (most - least + 1));
  const oneOf = <Choice>(choices: readonly Choice[]) =>
    choices[between(0, choices.length - 1)] as Choice;
  return {
    between,
    oneOf,
    chance: (odds) => roll() < odds,
    token: () => `zq${Array.from({ length: 8 }, () => oneOf(CONSONANTS)).join('')}`,
  };
}
