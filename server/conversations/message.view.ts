import type { MessageView } from '../../common/contracts/conversations.js';
import type { Message } from './message.entity.js';

export function viewMessage(message: Message): MessageView {
  return {
    id: message.id,
    seq: Number(message.seq),
    body: message.body,
    isFromUser: message.isFromUser,
    channel: message.channel,
    kind: message.kind,
    status: message.status,
    reason: message.reason,
    mediaCount: message.mediaCount ?? 0,
    createdAt: message.createdAt.toISOString(),
  };
}
