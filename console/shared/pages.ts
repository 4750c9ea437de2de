import type { InfiniteData } from '@tanstack/react-query';
import type { Page } from '../../common/contracts/admin-endpoint.js';

export function nextOffset(last: Page<unknown>, _all: unknown, offset: number): number | null {
  const next = offset + last.items.length;
  return last.items.length > 0 && next < last.total ? next : null;
}

/** An item added between two reads pushes another onto the next page too. It shows once. */
export function joinPages<Item extends { id: string }>({
  pages,
}: InfiniteData<Page<Item>>): Page<Item> {
  const byId = new Map(pages.flatMap(({ items }) => items).map((item) => [item.id, item]));
  return { items: [...byId.values()], total: pages.at(-1)?.total ?? 0 };
}
