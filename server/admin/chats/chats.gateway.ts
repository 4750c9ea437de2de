import { WebSocketGateway, type OnGatewayInit } from '@nestjs/websockets';
import type { Namespace } from 'socket.io';
import { CHAT_WATCH } from '../../../common/contracts/admin-profiles.js';
import { byId } from '../../../common/contracts/endpoint.js';
import { requireOperator } from '../../auth/operators.js';
import { roomOf, SOCKET_OPTIONS, SocketGuard } from '../../conversations/socket-guard.js';
import { parseInput } from '../../platform/http/api-error.js';
import { LiveEvents } from '../../platform/live-events.js';
import { InjectSettings, type Settings } from '../../platform/settings.js';
import { ProfilesService } from '../../profiles/profiles.service.js';
import { AuditLog } from '../audit/audit-log.js';
import { Directory } from '../profiles/directory.js';

/**
 * Tells an operator that the chat they are watching has changed. The event holds no text: the page
 * reads the chat again, so that every word an operator sees passes the guard and the audit log.
 */
@WebSocketGateway({ ...SOCKET_OPTIONS, namespace: CHAT_WATCH.namespace })
export class ChatsGateway implements OnGatewayInit<Namespace> {
  constructor(
    private readonly guard: SocketGuard,
    private readonly events: LiveEvents,
    private readonly profiles: ProfilesService,
    private readonly directory: Directory,
    private readonly audit: AuditLog,
    @InjectSettings() private readonly settings: Settings,
  ) {}

  afterInit(namespace: Namespace): void {
    this.guard.protect(namespace, async (callerId, { handshake }) => {
      const operator = await this.profiles.get(callerId);
      requireOperator(operator, this.settings);
      const { id } = await this.directory.get(parseInput(byId, handshake.auth).id);
      await this.audit.recordLook(operator, 'open_chat', id);
      return id;
    });
    this.events.stream.subscribe(({ profileId, notice }) => {
      if (notice.name === 'message') namespace.local.to(roomOf(profileId)).emit(CHAT_WATCH.event);
    });
  }
}
