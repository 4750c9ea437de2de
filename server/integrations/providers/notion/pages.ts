import type { Client, PageObjectResponse } from '@notionhq/client';
import { cutToLength } from '../../../language/segments.js';
import {
  MOST_CHARACTERS_READ,
  type Contents,
  type Documents,
  type FileKind,
  type FileRef,
  type Files,
  type FileSearch,
  type FoundFile,
  type NewDocument,
} from '../../capabilities/documents.js';
import { CALL_TIMEOUT } from '../../http.js';
import type { Access } from '../../provider.js';
import { isFault, ToolError } from '../../tool-error.js';
import { blocksFor, holdsMoreText, lineOf, plainText, runsOf } from './blocks.js';
import { notionPage } from './links.js';

export const NOTION_VERSION = '2026-03-11';
const PAGE_SIZE = 100;
/** Each block with others inside it costs a request, and Notion allows about three a second. */
const MOST_BLOCK_REQUESTS = 20;
const MOST_SEARCH_REQUESTS = 5;

/** How far the reading of one page has got. */
interface Walk {
  text: string;
  requests: number;
  isCut: boolean;
}

export class NotionPages implements Files, Documents {
  readonly opensAnyFile = true;
  readonly search: FileSearch = { seesAll: true, find: (...given) => this.find(...given) };

  constructor(
    private readonly baseUrl: string,
    private readonly access: Access,
  ) {}

  async read({ id }: FileRef): Promise<Contents> {
    const page = await this.call('read', (api) => api.pages.retrieve({ page_id: id }));
    if (!('properties' in page) || page.in_trash) throw new ToolError('notion', 'not_found');
    const walk: Walk = { text: '', requests: 0, isCut: false };
    await this.readInside(id, walk);
    const whole = walk.text.trimEnd();
    const text = cutToLength(whole, MOST_CHARACTERS_READ);
    return { file: notionPage(id, titleOf(page)), text, isCut: walk.isCut || text !== whole };
  }

  /** It goes among their private pages: under a page that they shared, colleagues might see it. */
  async create(title: string, text: string): Promise<NewDocument> {
    const { id } = await this.call('write', (api) =>
      api.pages.create({
        parent: { workspace: true },
        properties: { title: { title: runsOf(title) } },
        children: blocksFor(text),
      }),
    );
    return { file: notionPage(id, title), fillFault: null };
  }

  async append({ id }: FileRef, text: string): Promise<void> {
    const children = blocksFor(text);
    await this.call('write', (api) => api.blocks.children.append({ block_id: id, children }));
  }

  private async readInside(blockId: string, walk: Walk): Promise<void> {
    let cursor: string | undefined;
    do {
      if (walk.requests++ >= MOST_BLOCK_REQUESTS || walk.text.length > MOST_CHARACTERS_READ) {
        walk.isCut = true;
        return;
      }
      const { results, next_cursor } = await this.call('read', (api) =>
        api.blocks.children.list({ block_id: blockId, page_size: PAGE_SIZE, start_cursor: cursor }),
      );
      for (const block of results.filter((each) => 'type' in each)) {
        const line = lineOf(block);
        if (line) walk.text += `${line}\n`;
        if (!holdsMoreText(block)) continue;
        await this.readInside(block.id, walk).catch((error: unknown) => {
          // A synced block can come from a page that was not shared with us.
          if (!isFault(error, 'not_found', 'refused')) throw error;
          walk.isCut = true;
        });
      }
      cursor = next_cursor ?? undefined;
    } while (cursor);
  }

  /** Notion does not say how it matches several words, so it gets one and we check them all. */
  private async find(
    words: readonly string[],
    kind: FileKind | null,
    most: number,
  ): Promise<FoundFile[]> {
    if (kind && kind !== 'doc') return [];
    const [query] = words.toSorted((first, second) => second.length - first.length);
    const found: FoundFile[] = [];
    let cursor: string | undefined;
    for (let asked = 0; asked < MOST_SEARCH_REQUESTS && found.length < most; asked++) {
      const { results, next_cursor } = await this.call('read', (api) =>
        api.search({
          query,
          filter: { property: 'object', value: 'page' },
          sort: { timestamp: 'last_edited_time', direction: 'descending' },
          page_size: PAGE_SIZE,
          start_cursor: cursor,
        }),
      );
      for (const page of results) {
        if (page.object !== 'page' || !('properties' in page) || page.in_trash) continue;
        if (hasWords(titleOf(page), words)) found.push(this.asFound(page));
      }
      if (!next_cursor) break;
      cursor = next_cursor;
    }
    return found.slice(0, most);
  }

  private asFound(page: PageObjectResponse): FoundFile {
    const isSomeoneElses = !this.access.connection.accountId.includes(page.created_by.id);
    return { ...notionPage(page.id, titleOf(page)), isSomeoneElses };
  }

  private async call<Result>(
    how: 'read' | 'write',
    request: (api: Client) => Promise<Result>,
  ): Promise<Result> {
    const sdk = await import('@notionhq/client');
    const options = {
      baseUrl: this.baseUrl,
      notionVersion: NOTION_VERSION,
      timeoutMs: CALL_TIMEOUT,
      retry: false,
      // Its warnings can quote a user's words.
      logLevel: sdk.LogLevel.ERROR,
    } as const;
    return this.access[how]((auth) => request(new sdk.Client({ ...options, auth })));
  }
}

/** In a database, the title property can have any name. */
function titleOf({ properties }: PageObjectResponse): string {
  return plainText(Object.values(properties).find((each) => each.type === 'title')?.title ?? []);
}

function hasWords(title: string, words: readonly string[]): boolean {
  const own = title
    .toLowerCase()
    .replace(/['’]/g, '')
    .split(/[^\p{L}\p{N}]+/u);
  return words.every((word) => own.some((each) => each.startsWith(word)));
}
