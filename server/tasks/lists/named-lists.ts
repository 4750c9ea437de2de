import { Injectable } from '@nestjs/common';
import type { InputOf, OutputOf } from '../../../common/contracts/endpoint.js';
import { MAX_LIST_ITEMS, type listsApi, type NamedList } from '../../../common/contracts/lists.js';
import { ApiError } from '../../platform/http/api-error.js';
import { ProfilesService } from '../../profiles/profiles.service.js';
import { listNameFrom } from './list-names.js';
import { ListsService } from './lists.service.js';

/** The lists as the web shows and changes them. */
@Injectable()
export class NamedLists {
  constructor(
    private readonly profiles: ProfilesService,
    private readonly lists: ListsService,
  ) {}

  async of(profileId: string): Promise<NamedList[]> {
    const items = await this.lists.itemsOf(profileId);
    return [...new Set(items.map(({ list }) => list))].sort().map((name) => ({
      name,
      items: items.filter(({ list }) => list === name).map(({ id, text }) => ({ id, text })),
    }));
  }

  add(
    profileId: string,
    { list, text }: InputOf<typeof listsApi.addItem>,
  ): Promise<OutputOf<typeof listsApi.addItem>> {
    return this.profiles.withLock(profileId, async () => {
      const added = await this.lists.add(profileId, list, [text]);
      if (added) return { list: listNameFrom(list), wasAdded: added.length > 0 };
      const message = `Your lists hold up to ${MAX_LIST_ITEMS} items in all. Tick some off first.`;
      throw new ApiError(409, 'too_many_items', message);
    });
  }

  remove(profileId: string, id: string): Promise<void> {
    return this.profiles.withLock(profileId, async () => {
      const items = await this.lists.itemsOf(profileId);
      if (!items.some((item) => item.id === id.toLowerCase()))
        throw new ApiError(404, 'not_found', 'That item is no longer there.');
      await this.lists.remove(profileId, [id]);
    });
  }
}
