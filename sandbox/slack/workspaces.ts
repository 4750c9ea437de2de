import { Journal } from '../journal.js';
import { subjectFor } from '../oauth/grants.js';

export interface Place {
  /** Such as "#team" or "@dana". */
  handle: string;
  /** A person's full name. */
  name?: string;
  isPrivate?: boolean;
  /** An archived channel, or a deactivated person. */
  isGone?: boolean;
}

export interface Post {
  /** The handle of the channel or person. */
  to: string;
  /** As it was sent, with its escapes. */
  text: string;
  at: string;
}

type Entry = { email: string } & ({ place: Place } | { post: Post });

const FIRST_PLACES: Place[] = [
  { handle: '#team' },
  { handle: '#goals', isPrivate: true },
  { handle: '@dana', name: 'Dana Example' },
];

export function idOf({ handle }: Place): string {
  return (handle.startsWith('#') ? 'C' : 'U') + subjectFor(handle).slice(-10);
}

/** A workspace for each account, which has joined all of its channels. */
export class Workspaces {
  private readonly entries: Entry[] = [];
  private readonly journal: Journal<Entry>;

  constructor(folder: string | null) {
    this.journal = new Journal(folder, 'slack', (entry) => this.entries.push(entry));
  }

  places(email: string): Place[] {
    const added = this.of(email).flatMap((entry) => ('place' in entry ? entry.place : []));
    return [...new Map([...FIRST_PLACES, ...added].map((each) => [each.handle, each])).values()];
  }

  /** Oldest first. */
  posts(email: string): Post[] {
    return this.of(email).flatMap((entry) => ('post' in entry ? entry.post : []));
  }

  /** Replaces any that has the same handle. */
  put(email: string, place: Place): void {
    this.journal.append({ email, place });
  }

  post(email: string, post: Post): void {
    this.journal.append({ email, post });
  }

  private of(email: string): Entry[] {
    return this.entries.filter((entry) => entry.email === email);
  }
}
