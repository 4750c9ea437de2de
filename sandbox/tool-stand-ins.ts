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
  readonly apple: AppleStandIn;
  readonly calendly: CalendlyStandIn;
  readonly google: GoogleStandIn;
  readonly microsoft: MicrosoftStandIn;
  readonly zoom: ZoomStandIn;
  readonly notion: NotionStandIn;
  readonly slack: SlackStandIn;
  readonly todoist: TodoistStandIn;
  readonly linear: LinearStandIn;

  /** `sites` are the origins that the product is reached at. */
  constructor(folder: string | null, now: () => Date, sites: string[]) {
    const optionsFor = (key: string, ...otherPaths: string[]): StandInOptions => {
      const paths = [callbackPath(key), ...otherPaths];
      const redirectUris = sites.flatMap((site) => paths.map((path) => site + path));
      return { folder, now, redirectUris: () => redirectUris };
    };
    this.apple = new AppleStandIn(optionsFor('apple'));
    this.calendly = new CalendlyStandIn(optionsFor('calendly'));
    this.google = new GoogleStandIn(optionsFor('google', GOOGLE_CALLBACK_PATH));
    this.microsoft = new MicrosoftStandIn(optionsFor('microsoft'));
    this.zoom = new ZoomStandIn(optionsFor('zoom'));
    this.notion = new NotionStandIn(optionsFor('notion'));
    this.slack = new SlackStandIn(optionsFor('slack'));
    this.todoist = new TodoistStandIn(optionsFor('todoist'));
    this.linear = new LinearStandIn(optionsFor('linear'));
  }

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
}
