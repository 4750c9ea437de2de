import type { Settings } from '../../../platform/settings.js';
import { cutToLength } from '../../../language/segments.js';
import {
  MOST_CHARACTERS_READ,
  type Documents,
  type FileRef,
  type Files,
} from '../../capabilities/documents.js';
import type { Access, ToolDefinition } from '../../provider.js';
import { ToolError } from '../../tool-error.js';
import { callerOf, scope } from './client.js';
import { textOfTabs } from './docs-text.js';
import { googleFile } from './drive-links.js';

export function googleDocs(settings: Settings): ToolDefinition {
  const open = (access: Access): Documents & Files => openDocs(settings, access);
  return { scopes: [scope('documents')], capabilities: { documents: open, files: open } };
}

export function openDocs(settings: Settings, access: Access): Documents & Files {
  const call = callerOf(settings, access, async (options) => {
    const { docs } = await import('@googleapis/docs');
    return docs({ version: 'v1', ...options }).documents;
  });

  async function insertAtEnd({ id }: FileRef, text: string): Promise<void> {
    const requests = [{ insertText: { text, endOfSegmentLocation: {} } }];
    await call('write', (api) => api.batchUpdate({ documentId: id, requestBody: { requests } }));
  }

  return {
    opensAnyFile: true,
    search: null,

    async read({ id }) {
      const doc = await call('read', (api) =>
        api.get({ documentId: id, includeTabsContent: true }),
      );
      const whole = textOfTabs(doc.tabs);
      const text = cutToLength(whole, MOST_CHARACTERS_READ);
      return { file: googleFile('doc', id, doc.title), text, isCut: text !== whole };
    },

    // Google makes a document empty, whatever it is sent.
    async create(title, text) {
      const { documentId } = await call('write', (api) => api.create({ requestBody: { title } }));
      if (!documentId) throw new ToolError(access.connection.tool, 'unknown');
      const file = googleFile('doc', documentId, title);
      try {
        if (text) await insertAtEnd(file, text);
        return { file, fillFault: null };
      } catch (error) {
        if (error instanceof ToolError) return { file, fillFault: error.fault };
        throw error;
      }
    },

    append: (file, text) => insertAtEnd(file, `\n${text}`),
  };
}
