import { Controller } from '@nestjs/common';
import type { InputOf, OutputOf } from '../../../common/contracts/endpoint.js';
import { listsApi } from '../../../common/contracts/lists.js';
import { Input, Route } from '../../platform/http/route.js';
import { CurrentUser } from '../../profiles/current-user.js';
import { Profile } from '../../profiles/profile.entity.js';
import { NamedLists } from './named-lists.js';

@Controller()
export class ListsController {
  constructor(private readonly lists: NamedLists) {}

  @Route(listsApi.list)
  async list(@CurrentUser() user: Profile): Promise<OutputOf<typeof listsApi.list>> {
    return { items: await this.lists.of(user.id) };
  }

  @Route(listsApi.addItem)
  addItem(
    @CurrentUser() user: Profile,
    @Input() item: InputOf<typeof listsApi.addItem>,
  ): Promise<OutputOf<typeof listsApi.addItem>> {
    return this.lists.add(user.id, item);
  }

  @Route(listsApi.removeItem)
  async removeItem(
    @CurrentUser() user: Profile,
    @Input() { id }: InputOf<typeof listsApi.removeItem>,
  ): Promise<OutputOf<typeof listsApi.removeItem>> {
    await this.lists.remove(user.id, id);
    return {};
  }
}
