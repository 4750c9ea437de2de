interface Page<Item> {
  items?: Item[];
  /** Empty or absent on the last page. */
  next?: string | null;
}

/**
 * Follows a cursor to its end, for at most `mostPages` or until there are `enough` items. A page
 * can be empty and still have another after it.
 */
export async function readPages<Item>(
  readPage: (cursor: string | undefined) => Promise<Page<Item>>,
  { mostPages = 50, enough = Infinity } = {},
): Promise<{ items: Item[]; isWhole: boolean }> {
  const items: Item[] = [];
  let cursor: string | undefined;
  for (let count = 0; count < mostPages && items.length < enough; count++) {
    const page = await readPage(cursor);
    items.push(...(page.items ?? []));
    if (!page.next) return { items, isWhole: true };
    cursor = page.next;
  }
  return { items, isWhole: false };
}
