import type { Tool } from '../../../../common/contracts/integrations.js';
import type { Mishap } from '../../../../sandbox/traffic.js';
import type { TestUser } from '../../../support/sandbox-client.js';
import type { TestSandbox } from '../../../support/sandbox.js';

/** A new user with the tool connected. It is Monday 11 January 2027, 07:00 in Los Angeles. */
export interface Scene {
  sandbox: TestSandbox;
  user: TestUser;
  /** The user's account with the provider. */
  email: string;
}

/** Something that a user asks for by text. */
export interface Use {
  /** Said in order. The last one makes the request, and any others lead up to it. */
  texts: string[];
  /** Tried against the stand-in's traffic, as in `Mishap.on`. */
  request: RegExp;
  /** Fits the reply when it worked, and only then. */
  reply: RegExp;
  /** Puts in the stand-in whatever the texts need. */
  prepare?: (scene: Scene) => unknown;
}

/**
 * What every-provider.spec.ts needs to know. It is the default export of a file in this folder that
 * is named after the provider's key, which is also its stand-in's name in `sandbox.tools`.
 */
export interface ProviderDescription {
  tool: Tool;
  /** What a refresh does to the refresh token. With `none`, there is no such token. */
  refresh: 'kept' | 'rotated' | 'none';
  /** Null if nothing is read. */
  read: Use | null;
  /** Null if nothing is written. `count` is how many such things the stand-in holds. */
  write: (Use & { count: (scene: Scene) => number }) | null;
  /**
   * Null if nothing comes in pages. `fill` stores more than a page, and gives words from each page
   * that the reply must hold. The texts and the request are those of `read`, unless given here.
   */
  paging: ({ fill: (scene: Scene) => Promise<string[]> | string[] } & Partial<Use>) | null;
  /** Its way of saying 429. */
  tooManyRequests: Mishap['gives'];
  /** For a provider without OAuth: connects through the API, and withdraws our access. */
  withoutOAuth?: { connect: (scene: Scene) => Promise<unknown>; revoke: (scene: Scene) => unknown };
}
