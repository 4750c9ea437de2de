import { Logger } from '@nestjs/common';
import { WebSocketGateway, type OnGatewayInit } from '@nestjs/websockets';
import type { Server } from 'socket.io';
import { Batches } from '../platform/database/batches.js';
import { LiveEvents } from '../platform/live-events.js';
import { Relay } from '../platform/live/relay.js';
import { describeError } from '../platform/logging.js';
import { viewMessage } from './message.view.js';
import { MessagesService } from './messages.service.js';
import { roomOf, SOCKET_OPTIONS, SocketGuard } from './socket-guard.js';

/** Pushes a user's events to their own sockets. */
@WebSocketGateway(SOCKET_OPTIONS)
export class LiveGateway implements OnGatewayInit<Server> {
  private readonly log = new Logger(LiveGateway.name);

  constructor(
    private readonly batches: Batches,
    private readonly guard: SocketGuard,
    private readonly events: LiveEvents,
    private readonly relay: Relay,
    private readonly messages: MessagesService,
  ) {}

  afterInit(server: Server): void {
    this.relay.attach(server);
    this.guard.protect(server.sockets, (profileId) => profileId);
    // One read at a time, so that a message's state never goes backwards on a page.
    const read = { run: (ids: string[]) => this.push(server, ids).then(() => []) };
    this.events.stream.subscribe(({ profileId, notice }) => {
      if (notice.name === 'message') void this.batches.add('live messages', notice.id, read);
      else server.local.to(roomOf(profileId)).emit(notice.name, notice.data);
    });
  }

  private async push(server: Server, ids: string[]): Promise<void> {
    try {
      const messages = await this.messages.byIds(ids);
      for (const message of messages.sort((a, b) => Number(a.seq) - Number(b.seq))) {
        server.local.to(roomOf(message.profileId)).emit('message', viewMessage(message));
      }
    } catch (error) {
      this.log.warn({ error: describeError(error) }, 'A live event was lost');
    }
  }
}
