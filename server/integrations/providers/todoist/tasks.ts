import type { Task, TodoistApi } from '@doist/todoist-sdk';
import { DateTime } from 'luxon';
import { addDays } from '../../../platform/local-time.js';
import type { OpenSourceTask, SourceTask, TaskSource } from '../../capabilities/task-source.js';
import { readPages } from '../../pages.js';
import type { Access } from '../../provider.js';
import { onFault } from '../../tool-error.js';
import { callTodoist } from './client.js';

const PAGE_SIZE = 200;
/** Beyond this, reading every active task takes fewer requests. */
const MOST_FOUND_SINGLY = 25;
const MARKDOWN_LINK = /\[([^\]]{1,500})\]\([^)\s]{1,2000}\)/g;

type Call<Result> = (client: TodoistApi) => Promise<Result>;
type Listing = (
  client: TodoistApi,
  page: { cursor: string | undefined; limit: number },
) => Promise<{ results: Task[]; nextCursor: string | null }>;

export function todoistTasks(access: Access, baseUrl: string): TaskSource {
  const me = access.connection.accountId;
  const read = <Result>(call: Call<Result>): Promise<Result> =>
    access.read((token) => callTodoist(baseUrl, token, call));
  const write = <Result>(call: Call<Result>): Promise<Result> =>
    access.write((token) => callTodoist(baseUrl, token, call));
  const list = (listing: Listing): Promise<{ items: Task[]; isWhole: boolean }> =>
    readPages(async (cursor) => {
      const page = await read((client) => listing(client, { cursor, limit: PAGE_SIZE }));
      return { items: page.results, next: page.nextCursor };
    });

  async function findOne(id: string, zone: string): Promise<SourceTask> {
    // A task in a project that they have left is refused.
    const task = await read((client) => client.getTask(id)).catch(
      onFault(null, 'not_found', 'refused'),
    );
    return task ? toSourceTask(task, me, zone) : { id, state: 'gone' };
  }

  async function findMany(ids: readonly string[], zone: string): Promise<SourceTask[]> {
    const { items, isWhole } = await list((client, page) => client.getTasks(page));
    const active = new Map(items.map((task) => [task.id, task]));
    return ids.flatMap((id): SourceTask[] => {
      const task = active.get(id);
      if (task) return [toSourceTask(task, me, zone)];
      return isWhole ? [{ id, state: 'gone' }] : [];
    });
  }

  return {
    async dueBy(lastDay, zone) {
      const query = `due before: ${addDays(lastDay, 1)} & !assigned to: others`;
      const { items } = await list((client, page) =>
        client.getTasksByFilter({ query, lang: 'en', ...page }),
      );
      return items.map((task) => toSourceTask(task, me, zone)).filter((t) => t.state === 'open');
    },
    async find(ids, zone) {
      if (ids.length > MOST_FOUND_SINGLY) return findMany(ids, zone);
      const found: SourceTask[] = [];
      for (const id of ids) found.push(await findOne(id, zone));
      return found;
    },
    async close(id) {
      await write((client) => client.closeTask(id));
    },
    async reopen(id) {
      await write((client) => client.reopenTask(id));
    },
    async add({ title: content, dueOn, dueAt }, zone) {
      const day = dueOn ? { content, dueDate: dueOn } : { content };
      const task = dueAt ? { content, dueDatetime: dueAt.toISOString().replace('.000', '') } : day;
      return asOpen(await write((client) => client.addTask(task)), zone);
    },
    teams: null,
  };
}

/** Only a shared project has assignees, so a task with none is its author's. */
function toSourceTask(task: Task, me: string, zone: string): SourceTask {
  const { id, responsibleUid, addedByUid } = task;
  const isTheirs = (responsibleUid ?? addedByUid ?? me) === me;
  if (task.isDeleted || task.isUncompletable || !isTheirs) return { id, state: 'gone' };
  return task.checked ? { id, state: 'done' } : asOpen(task, zone);
}

/** A due date is a day, a time on the user's own clock, or an instant. */
function asOpen({ id, content, due }: Task, zone: string): OpenSourceTask {
  const given = due?.datetime ?? due?.date ?? '';
  const moment = DateTime.fromISO(given, { zone });
  return {
    id,
    state: 'open',
    title: content.replace(MARKDOWN_LINK, '$1'),
    dueOn: moment.toISODate(),
    dueAt: moment.isValid && given.includes('T') ? moment.toJSDate() : null,
    isRepeating: due?.isRecurring ?? false,
  };
}
