import { GOOGLE_CALLBACK_PATH } from '../server/auth/google.guard.js';
import { callbackPath } from '../server/integrations/connecting.js';
import type { Environment } from '../server/platform/settings.js';
import { AppleStandIn } from './apple/apple-stand-in.js';
import { CalendlyStandIn } from './calendly/calendly-stand-in.js';
import { GoogleStandIn } from './google/google-stand-in.js';
import { MicrosoftStandIn } from './microsoft/microsoft-stand-in.js';
import { NotionStandIn } from './notion/notion-stand-in.js';
import { SlackStandIn } from './slack/slack-stand-in.js';
import { LinearStandIn } from './linear/linear-stand-in.js';
import { TodoistStandIn } from './todoist/todoist-stand-in.js';
import { StandIn, type StandInOptions } from './tool-stand-in.js';
import { ZoomStandIn } from './zoom/zoom-stand-in.js';

/** The stand-in for each provider, under that provider's key. */
export class ToolStandIns {
  readonly apple = new AppleStandIn(this.optionsFor('apple'));
  readonly calendly = new CalendlyStandIn(this.optionsFor('calendly'));
  readonly google = new GoogleStandIn(this.optionsFor('google', GOOGLE_CALLBACK_PATH));
  readonly microsoft = new MicrosoftStandIn(this.optionsFor('microsoft'));
  readonly zoom = new ZoomStandIn(this.optionsFor('zoom'));
  readonly notion = new NotionStandIn(this.optionsFor('notion'));
  readonly slack = new SlackStandIn(this.optionsFor('slack'));
  readonly todoist = new TodoistStandIn(this.optionsFor('todoist'));
  readonly linear = new LinearStandIn(this.optionsFor('linear'));

  /** `sites` are the origins that the product is reached at. */
  constructor(
    private readonly folder: string | null,
    private readonly now: () => Date,
    private readonly sites: string[],
  ) {}

  get settings(): Environment {
    return Object.assign({}, ...this.all.map(({ settings }) => settings)) as Environment;
  }

  async start(): Promise<this> {
    await Promise.all(this.all.map((each) => each.start()));
    return this;
  }

  async stop(): Promise<void> {
    await Promise.all(this.all.map((each) => each.stop()));
  }

  get all(): StandIn[] {
    return Object.values(this).filter((each): each is StandIn => each instanceof StandIn);
  }

  private optionsFor(key: string, ...otherPaths: string[]): StandInOptions {
    const paths = [callbackPath(key), ...otherPaths];
    const redirectUris = this.sites.flatMap((site) => paths.map((path) => site + path));
    return { folder: this.folder, now: this.now, redirectUris: () => redirectUris };
  }
}
