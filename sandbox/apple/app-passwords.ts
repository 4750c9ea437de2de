import { randomInt } from 'node:crypto';
import { Journal } from '../journal.js';

const SHAPE = /^[a-z]{4}(?:-[a-z]{4}){3}$/;

export function newAppPassword(): string {
  const letter = (): string => String.fromCharCode(97 + randomInt(26));
  return Array.from({ length: 4 }, () => Array.from({ length: 4 }, letter).join('')).join('-');
}

/** With no Apple site to make them on, any password in Apple's shape is good until it is revoked. */
export class AppPasswords {
  private readonly isGood = new Map<string, boolean>();
  private readonly journal: Journal<{ credentials: string; isGood: boolean }>;

  constructor(folder: string | null) {
    this.journal = new Journal(folder, 'apple-passwords', ({ credentials, isGood }) => {
      this.isGood.set(credentials, isGood);
    });
  }

  /** Whose `user:password` this is, if it is accepted. */
  accountOf(credentials: string): string | null {
    const [, email, password = ''] = /^([^:\s]+@[^:\s]+):(.*)$/.exec(credentials) ?? [];
    if (!email || !SHAPE.test(password)) return null;
    if (!this.isGood.has(credentials)) this.journal.append({ credentials, isGood: true });
    return this.isGood.get(credentials) ? email : null;
  }

  /** As happens when someone changes their Apple Account's own password. */
  revokeAll(email: string): void {
    for (const credentials of this.isGood.keys()) {
      if (credentials.startsWith(`${email}:`)) this.journal.append({ credentials, isGood: false });
    }
  }
}
