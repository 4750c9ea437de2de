import { Injectable } from '@nestjs/common';
import { toolSchema, type Tool } from '../../common/contracts/integrations.js';
import { InjectSettings, type Settings } from '../platform/settings.js';
import type { Capability } from './capabilities/capabilities.js';
import type { Provider, ToolDefinition } from './provider.js';
import { PROVIDERS } from './providers/providers.js';

export interface Listing extends ToolDefinition {
  provider: Provider;
}

/** Which tools this install can connect, and what each of them can do. */
@Injectable()
export class Catalogue {
  private readonly listings = new Map<Tool, Listing>();

  constructor(@InjectSettings() settings: Settings) {
    // With no key to encrypt their tokens, none can be connected.
    const providers =
      settings.TOKEN_KEYS.length > 0 ? PROVIDERS.map(({ make }) => make(settings)) : [];
    for (const tool of toolSchema.options) {
      for (const provider of providers) {
        const definition = (provider.oauth ?? provider.password) && provider.tools[tool];
        if (definition) this.listings.set(tool, { ...definition, provider });
      }
    }
  }

  /** Null when the operator has not set it up. */
  find(tool: Tool): Listing | null {
    return this.listings.get(tool) ?? null;
  }

  toolsWith(capability: Capability): Tool[] {
    return [...this.listings.keys()].filter((tool) => this.find(tool)?.capabilities[capability]);
  }

  capabilitiesOf(tools: readonly Tool[]): Capability[] {
    const names = tools.flatMap((tool) => Object.keys(this.find(tool)?.capabilities ?? {}));
    return [...new Set(names as Capability[])];
  }

  shareProvider(first: Tool, second: Tool): boolean {
    return this.find(first)?.provider === this.find(second)?.provider;
  }
}
