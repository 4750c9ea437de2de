/** Goes round the choices, starting again after the last. */
export function inTurn<Choice>(choices: readonly Choice[], turn: number): Choice {
  return choices[turn % choices.length] as Choice;
}
