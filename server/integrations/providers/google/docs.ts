import type { docs_v1 } from '@googleapis/docs';
import type { Settings } from '../../../platform/settings.js';
import { cutToLength } from '../../../language/segments.js';
import {
  MOST_CHARACTERS_READ,
  type Contents,
  type Documents,
  type FileRef,
  type NewDocument,
} from '../../capabilities/documents.js';
import type { Access, ToolDefinition } from '../../provider.js';
import { ToolError } from '../../tool-error.js';
import { clientOptions, scope } from './client.js';
import { textOfTabs } from './docs-text.js';
import { googleFile } from './drive-links.js';

export function googleDocs(settings: Settings): ToolDefinition {
  return {
    scopes: [scope('documents')],
    capabilities: {
      documents: (access) => new GoogleDocs(settings, access),
      files: (access) => ({
        opensAnyFile: true,
        read: (file) => new GoogleDocs(settings, access).read(file),
        search: null,
      }),
    },
  };
}

export class GoogleDocs implements Documents {
  constructor(
    private readonly settings: Settings,
    private readonly access: Access,
  ) {}

  async read({ id }: FileRef): Promise<Contents> {
    const { data } = await this.access.read(async (token) =>
      (await this.client(token)).get({ documentId: id, includeTabsContent: true }),
    );
    const whole = textOfTabs(data.tabs);
    const text = cutToLength(whole, MOST_CHARACTERS_READ);
    return { file: googleFile('doc', id, data.title), text, isCut: text !== whole };
  }

  /** Google makes a document empty, whatever it is sent. */
  async create(title: string, text: string): Promise<NewDocument> {
    const { data } = await this.access.write(async (token) =>
      (await this.client(token)).create({ requestBody: { title } }),
    );
    if (!data.documentId) throw new ToolError(this.access.connection.tool, 'unknown');
    const file = googleFile('doc', data.documentId, title);
    try {
      if (text) await this.insertAtEnd(file, text);
      return { file, fillFault: null };
    } catch (error) {
      if (error instanceof ToolError) return { file, fillFault: error.fault };
      throw error;
    }
  }

  append(file: FileRef, text: string): Promise<void> {
    return this.insertAtEnd(file, `\n${text}`);
  }

  private async insertAtEnd({ id }: FileRef, text: string): Promise<void> {
    const requests = [{ insertText: { text, endOfSegmentLocation: {} } }];
    await this.access.write(async (token) =>
      (await this.client(token)).batchUpdate({ documentId: id, requestBody: { requests } }),
    );
  }

  private async client(token: string): Promise<docs_v1.Resource$Documents> {
    const { docs } = await import('@googleapis/docs');
    return docs({ version: 'v1', ...clientOptions(this.settings, token) }).documents;
  }
}
