import { createHash, randomBytes } from 'node:crypto';
import { Journal } from '../journal.js';

/** What a person agreed to on the consent page. */
export interface Grant {
  email: string;
  name: string;
  scopes: string[];
}

type TokenKind = 'access' | 'refresh';

interface Issued {
  kind: TokenKind;
  grant: Grant;
  /** Real time, in milliseconds. */
  expiresAt: number | null;
}

type Entry = { token: string; issued: Issued | null };

/** A stable id for an account: 21 digits, the same in any letter case and on any run. */
export function subjectFor(email: string): string {
  const digest = createHash('sha256').update(email.trim().toLowerCase()).digest('hex');
  return `1${BigInt(`0x${digest}`).toString().slice(-20)}`;
}

export function randomToken(): string {
  return randomBytes(24).toString('base64url');
}

/** The tokens that one stand-in has issued. */
export class Grants {
  private readonly tokens = new Map<string, Issued>();
  private readonly journal: Journal<Entry>;

  constructor(folder: string | null, name: string) {
    this.journal = new Journal(folder, name, ({ token, issued }) => {
      if (issued) this.tokens.set(token, issued);
      else this.tokens.delete(token);
    });
  }

  issue(kind: TokenKind, grant: Grant, lifetimeSeconds: number | null = null): string {
    const token = randomToken();
    const expiresAt = lifetimeSeconds && Date.now() + lifetimeSeconds * 1000;
    this.journal.append({ token, issued: { kind, grant, expiresAt } });
    return token;
  }

  read(kind: TokenKind, token: string): Grant | null {
    const issued = this.tokens.get(token);
    return issued?.kind === kind && Date.now() < (issued.expiresAt ?? Infinity)
      ? issued.grant
      : null;
  }

  end(token: string): void {
    this.journal.append({ token, issued: null });
  }

  /** Every scope that this person's live tokens hold. */
  scopesOf(email: string): string[] {
    return [...new Set(this.heldBy(email).flatMap(([, { grant }]) => grant.scopes))];
  }

  expireAccessTokens(email: string): void {
    for (const [token, { kind }] of this.heldBy(email)) if (kind === 'access') this.end(token);
  }

  /** As when the person removes our app in their account's settings. */
  revokeAll(email: string): void {
    for (const [token] of this.heldBy(email)) this.end(token);
  }

  private heldBy(email: string): [string, Issued][] {
    return [...this.tokens].filter(([, { grant }]) => grant.email === email);
  }
}
