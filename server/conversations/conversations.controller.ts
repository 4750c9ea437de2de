import { Controller } from '@nestjs/common';
import { conversationsApi, type MessageView } from '../../common/contracts/conversations.js';
import type { InputOf, OutputOf } from '../../common/contracts/endpoint.js';
import { Input, Route } from '../platform/http/route.js';
import { CurrentUser } from '../profiles/current-user.js';
import { Profile } from '../profiles/profile.entity.js';
import { Inbox } from './inbox.js';
import { viewMessage } from './message.view.js';
import { MessagesService } from './messages.service.js';

@Controller()
export class ConversationsController {
  constructor(
    private readonly messages: MessagesService,
    private readonly inbox: Inbox,
  ) {}

  @Route(conversationsApi.list)
  async list(
    @CurrentUser() user: Profile,
    @Input() { before, limit }: InputOf<typeof conversationsApi.list>,
  ): Promise<OutputOf<typeof conversationsApi.list>> {
    const newest = await this.messages.page(user.id, before, limit + 1);
    const items = newest.slice(0, limit).reverse().map(viewMessage);
    return { items, hasMore: newest.length > limit };
  }

  @Route(conversationsApi.send)
  async send(
    @CurrentUser() user: Profile,
    @Input() { body, id }: InputOf<typeof conversationsApi.send>,
  ): Promise<MessageView> {
    return viewMessage(await this.inbox.receiveFromWeb(user.id, body, id));
  }
}
