import type { MessageView } from '../../../common/contracts/conversations.js';

/** An unbroken run of the conversation, oldest first. `hasMore` is about what came before it. */
export interface Thread {
  items: MessageView[];
  hasMore: boolean;
}

type ReadPage = (before: number | undefined) => Promise<Thread>;

/** Joins two runs that touch or overlap. Where they overlap, `later` is the one to believe. */
export function joinRuns(earlier: Thread, later: Thread): Thread {
  const [first] = later.items;
  if (!first || !later.hasMore) return later;
  const before = earlier.items.filter(({ seq }) => seq < first.seq);
  return {
    items: [...before, ...later.items],
    hasMore: earlier.hasMore,
  };
}

/**
 * Reads from the newest message back to the start of what is held. Going over all of it leaves no
 * gap, and picks up the delivery states that changed while we were not listening.
 */
export async function readAgain(held: Thread, read: ReadPage): Promise<Thread> {
  const start = held.hasMore ? (held.items[0]?.seq ?? 0) : 0;
  let thread = await read(undefined);
  while (thread.hasMore && thread.items[0] && thread.items[0].seq > start) {
    thread = joinRuns(await read(thread.items[0].seq), thread);
  }
  const items = thread.items.filter(({ seq }) => seq >= start);
  return { items, hasMore: thread.hasMore || items.length < thread.items.length };
}

/** Adds, updates or, once it is skipped, removes one message. */
export function withMessage(thread: Thread, message: MessageView): Thread {
  const [first] = thread.items;
  // News of a message on a page that is not loaded would show it with its neighbours missing.
  if (thread.hasMore && first && message.seq < first.seq) return thread;
  const items = thread.items.filter(({ id }) => id !== message.id);
  if (message.status !== 'skipped') items.push(message);
  return { ...thread, items: items.sort((one, other) => one.seq - other.seq) };
}
