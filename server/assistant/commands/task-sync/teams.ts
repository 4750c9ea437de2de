import type { Team } from '../../../integrations/capabilities/task-source.js';

/** By key or whole name if any fits, and otherwise by the start of a name. */
export function teamsNamed<Named extends Omit<Team, 'id'>>(
  words: string,
  teams: readonly Named[],
): Named[] {
  const plain = (text: string): string =>
    text
      .toLowerCase()
      .replace(/^the |^team | team$| one$/g, '')
      .trim();
  const wanted = plain(words);
  const exact = teams.filter(({ key, name }) => [key, name].map(plain).includes(wanted));
  if (exact.length > 0 || wanted.length < 3) return exact;
  return teams.filter(({ name }) => plain(name).startsWith(wanted));
}
