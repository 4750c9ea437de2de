import { z } from 'zod';
import { byId, nothing, userText, type Endpoint } from './endpoint.js';
import { MAX_TITLE_LENGTH } from './tasks.js';

/** For all of a user's lists together. */
export const MAX_LIST_ITEMS = 1000;
const MAX_LIST_NAME_LENGTH = 40;

export const listNameSchema = userText
  .min(1, 'Give the list a name')
  .max(MAX_LIST_NAME_LENGTH, `Keep it under ${MAX_LIST_NAME_LENGTH} characters`);

export const listItemFieldsSchema = z.object({
  list: listNameSchema,
  text: userText
    .min(1, 'Say what to add')
    .max(MAX_TITLE_LENGTH, `Keep it under ${MAX_TITLE_LENGTH} characters`),
});

export const namedListSchema = z.object({
  name: z.string(),
  /** Oldest first. */
  items: z.array(z.object({ id: z.uuid(), text: z.string() })),
});
export type NamedList = z.infer<typeof namedListSchema>;

export const listsApi = {
  list: {
    method: 'GET',
    path: '/api/lists',
    summary: 'Named lists, such as groceries, in order of name. A list lasts while it has items.',
    input: nothing,
    output: z.object({ items: z.array(namedListSchema) }),
  },
  addItem: {
    method: 'POST',
    path: '/api/list-items',
    summary: 'Add an item to a list, new or not, unless it is there already.',
    input: listItemFieldsSchema,
    output: z.object({ list: z.string(), wasAdded: z.boolean() }),
  },
  removeItem: {
    method: 'DELETE',
    path: '/api/list-items/:id',
    summary: 'Tick an item off, which removes it.',
    input: byId,
    output: nothing,
  },
} as const satisfies Record<string, Endpoint>;
