import type { ProviderDefinition } from '../define-provider.js';
import { apple } from './apple/apple.js';
import { calendly } from './calendly/calendly.js';
import { google } from './google/google.js';
import { linear } from './linear/linear.js';
import { microsoft } from './microsoft/microsoft.js';
import { notion } from './notion/notion.js';
import { slack } from './slack/slack.js';
import { todoist } from './todoist/todoist.js';
import { zoom } from './zoom/zoom.js';

export const PROVIDERS: ProviderDefinition[] = [
  google,
  todoist,
  linear,
  apple,
  calendly,
  microsoft,
  notion,
  slack,
  zoom,
];
