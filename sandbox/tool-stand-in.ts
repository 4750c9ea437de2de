import { Router } from 'express';
import type { Environment } from '../server/platform/settings.js';
import { answerRefusal } from './answers.js';
import type { ToolSection } from './control/tool-views-api.js';
import { serveOnLoopback, type LoopbackServer } from './loopback.js';
import type { OAuthServer } from './oauth/oauth-server.js';
import { Traffic } from './traffic.js';

export interface StandInOptions {
  /** Where it keeps what it holds. With null, nothing outlives it. */
  folder: string | null;
  /** Product time. */
  now: () => Date;
  /** The redirect URIs that are registered. A function, since our own port may not be known yet. */
  redirectUris: () => string[];
}

/** Whose things to list, and the zone to word times in. */
export interface Viewer {
  email: string;
  timezone: string;
}

export interface SentMail {
  to: string[];
  /** Only when there is one. */
  cc?: string[];
  subject: string;
  body: string;
}

/** A provider's API on loopback. */
export abstract class StandIn {
  readonly traffic = new Traffic();
  private server: LoopbackServer | null = null;

  constructor(protected readonly options: StandInOptions) {}

  /** The keys and addresses that point the server at it. */
  abstract get settings(): Environment;

  /** They come before the API's own. */
  protected abstract signInRoutes(): Router;

  protected abstract routes(): Router;

  /** What it holds for one account, for the virtual phone's Tools panel. */
  abstract sectionsFor(viewer: Viewer): ToolSection[];

  /** The email that it has accepted from an account, oldest first, if it carries email. */
  sentBy?(account: string): SentMail[];

  get url(): string {
    if (!this.server) throw new Error('The stand-in has not started.');
    return this.server.url;
  }

  async start(): Promise<this> {
    const routes = Router().use(this.traffic.routes(), this.signInRoutes(), this.routes());
    this.server = await serveOnLoopback(routes.use(answerRefusal));
    return this;
  }

  async stop(): Promise<void> {
    await this.server?.close();
  }
}

/** A provider with OAuth, which it serves on the same port as its API. */
export abstract class ToolStandIn extends StandIn {
  abstract readonly oauth: OAuthServer;

  get settings(): Environment {
    const { service, client } = this.oauth.dialect;
    const prefix = service.toUpperCase();
    return {
      [`${prefix}_CLIENT_ID`]: client.id,
      [`${prefix}_CLIENT_SECRET`]: client.secret,
      [`${prefix}_BASE_URL`]: this.url,
    };
  }

  protected signInRoutes(): Router {
    return this.oauth.routes();
  }
}
