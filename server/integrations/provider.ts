import type { Credentials, Tool } from '../../common/contracts/integrations.js';
import type { Capabilities, Capability } from './capabilities/capabilities.js';
import type { Connection } from './connection.entity.js';
import type { Account, OAuthApp } from './oauth.js';
import type { Fault } from './tool-error.js';

/** A company whose tools we connect to. */
export interface Provider {
  /** Names it in its redirect address. */
  key: string;
  /** Null while the operator has not set its keys. */
  oauth: OAuthApp | null;
  /** In place of OAuth, for a provider that has none. */
  password?: PasswordSignIn;
  tools: Partial<Record<Tool, ToolDefinition>>;
  /** For errors that their HTTP status does not explain. */
  faultOf?: (error: unknown) => Fault | undefined;
}

export interface PasswordSignIn {
  /** Asks the provider. The token is what `Access` will hand to each call. Null is a refusal. */
  check: (credentials: Credentials) => Promise<{ account: Account; token: string } | null>;
  /** What to tell someone whose credentials were refused. */
  refusal: string;
}

export interface ToolDefinition {
  /** It does not connect unless the user grants all of these. */
  scopes: string[];
  /** Asked for too, but it works without them. */
  optionalScopes?: string[];
  capabilities: { [Name in Capability]?: (access: Access) => Capabilities[Name] };
}

/** How a capability calls its provider. Both methods fail only with a `ToolError`. */
export interface Access {
  connection: Connection;
  /** For a call that is safe to repeat. */
  read<Result>(call: (token: string) => Promise<Result>): Promise<Result>;
  /** Repeated only after a refusal which proves that nothing was done. */
  write<Result>(call: (token: string) => Promise<Result>): Promise<Result>;
}
