import type { ListBlockChildrenResponse, SearchResponse } from '@notionhq/client';
import { Router, type Request } from 'express';
import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { answering, Refusal } from '../answers.js';
import type { OAuthServer } from '../oauth/oauth-server.js';
import { BLOCK_TYPES, idFor, type Block, type Page, type Pages } from './pages.js';
import { blockResource, pageResource } from './resources.js';

const MOST_ITEMS = 100;
const LONGEST_RUN = 2000;

const wordsSchema = z
  .array(z.object({ text: z.object({ content: z.string().max(LONGEST_RUN) }) }))
  .max(MOST_ITEMS)
  .transform((runs) => runs.map(({ text }) => text.content).join(''));
const childrenSchema = z
  .array(z.partialRecord(z.enum(BLOCK_TYPES), z.object({ rich_text: wordsSchema })))
  .max(MOST_ITEMS)
  .transform((children): Block[] =>
    children.flatMap((child) =>
      BLOCK_TYPES.flatMap((type) => {
        const text = child[type]?.rich_text;
        if (text === undefined) return [];
        return { id: randomUUID(), type, text, checked: false, children: [] };
      }),
    ),
  );
const newPageSchema = z.object({
  parent: z.object({ workspace: z.literal(true) }),
  properties: z.object({ title: z.object({ title: wordsSchema }) }),
  children: childrenSchema.default([]),
});
const pagingSchema = z.object({
  page_size: z.coerce.number().min(1).max(MOST_ITEMS).default(MOST_ITEMS),
  start_cursor: z.string().optional(),
});

function refusal(status: number, code: string, message: string): Refusal {
  return new Refusal(status, { object: 'error', status, code, message });
}

interface List<Item> {
  object: 'list';
  results: Item[];
  next_cursor: string | null;
  has_more: boolean;
}

/** The part of Notion's API that we use. */
export class NotionApi {
  /** Tests lower it, to see paging with a few items. */
  largestPage = MOST_ITEMS;

  constructor(
    private readonly pages: Pages,
    private readonly oauth: OAuthServer,
  ) {}

  routes(): Router {
    return Router()
      .post('/v1/search', answering(this.search.bind(this)))
      .post('/v1/pages', answering(this.create.bind(this)))
      .get('/v1/pages/:id', answering(this.retrieve.bind(this)))
      .get('/v1/blocks/:id/children', answering(this.children.bind(this)))
      .patch('/v1/blocks/:id/children', answering(this.append.bind(this)));
  }

  private search(request: Request): SearchResponse {
    const shared = this.sharedWith(request);
    const { query } = valid(z.object({ query: z.string().default('') }), request.body);
    const found = shared.filter(({ title }) => title.toLowerCase().includes(query.toLowerCase()));
    const list = this.paged(found.map(pageResource), request.body);
    return { ...list, type: 'page_or_data_source', page_or_data_source: {} };
  }

  private create(request: Request): object {
    const email = this.accountOf(request);
    const { properties, children: blocks } = valid(newPageSchema, request.body);
    const page = { title: properties.title.title, blocks, authorId: idFor('bot', email) };
    return pageResource(this.pages.add(email, page));
  }

  private retrieve(request: Request): object {
    return pageResource(this.pageAt(request));
  }

  private children(request: Request): ListBlockChildrenResponse {
    for (const page of this.sharedWith(request)) {
      const holders = [{ id: page.id, children: page.blocks }, ...descendants(page.blocks)];
      const holder = holders.find(({ id }) => isAskedFor(id, request));
      if (!holder) continue;
      const blocks = holder.children.map((block) => blockResource(block, page, holder.id));
      return { ...this.paged(blocks, request.query), type: 'block', block: {} };
    }
    throw notFound();
  }

  private append(request: Request): ListBlockChildrenResponse {
    const page = this.pageAt(request);
    const { children } = valid(z.object({ children: childrenSchema }), request.body);
    this.pages.save({ ...page, blocks: [...page.blocks, ...children] });
    const results = children.map((block) => blockResource(block, page, page.id));
    return { ...listOf(results), type: 'block', block: {} };
  }

  private paged<Item extends { id: string }>(items: Item[], asked: unknown): List<Item> {
    const { page_size, start_cursor } = valid(pagingSchema, asked);
    const start = start_cursor ? items.findIndex(({ id }) => id === start_cursor) : 0;
    if (start < 0) throw refusal(400, 'validation_error', 'The cursor is not valid.');
    const end = start + Math.min(page_size, this.largestPage);
    return listOf(items.slice(start, end), items[end]?.id);
  }

  private pageAt(request: Request): Page {
    const page = this.sharedWith(request).find(({ id }) => isAskedFor(id, request));
    if (!page) throw notFound();
    return page;
  }

  private sharedWith(request: Request): Page[] {
    return this.pages.of(this.accountOf(request)).filter(({ isShared }) => isShared);
  }

  private accountOf(request: Request): string {
    const grant = this.oauth.grantOf(request);
    if (!grant) throw refusal(401, 'unauthorized', 'The token is not valid.');
    if (!request.headers['notion-version']) {
      throw refusal(400, 'missing_version', 'The Notion-Version header is required.');
    }
    return grant.email;
  }
}

function listOf<Item>(results: Item[], next_cursor: string | null = null): List<Item> {
  return { object: 'list', results, next_cursor, has_more: next_cursor !== null };
}

/** An id can be given with or without its dashes. */
function isAskedFor(id: string, { params }: Request): boolean {
  return [id, id.replaceAll('-', '')].includes(String(params.id));
}

function descendants(blocks: readonly Block[]): Block[] {
  return blocks.flatMap((block) => [block, ...descendants(block.children)]);
}

function notFound(): Refusal {
  return refusal(404, 'object_not_found', 'It does not exist, or has not been shared.');
}

function valid<Parsed>(schema: z.ZodType<Parsed>, input: unknown): Parsed {
  const { data, error } = schema.safeParse(input);
  if (error) throw refusal(400, 'validation_error', z.prettifyError(error));
  return data;
}
