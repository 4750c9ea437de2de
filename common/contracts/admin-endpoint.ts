import { z } from 'zod';
import type { Endpoint } from './endpoint.js';

/** A route of the operators' API does not compile without its guard. */
export type OperatorEndpoint = Endpoint & { forOperators: true; isPublic?: never };

export const pageSchema = z.object({
  offset: z.coerce.number().int().min(0).max(100_000_000).default(0),
  limit: z.coerce.number().int().min(1).max(200).default(50),
});
export type PageRequest = z.infer<typeof pageSchema>;

export interface Page<Item> {
  items: Item[];
  total: number;
}

export function pageOf<Item>(item: z.ZodType<Item>): z.ZodType<Page<Item>> {
  return z.object({ items: z.array(item), total: z.int() });
}
