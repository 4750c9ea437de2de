import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { ChatBubble } from '../../common/web/chat-bubble.js';

/** An example of a text message. */
export function TextBubble({
  fromUser = false,
  children,
}: {
  fromUser?: boolean;
  children: string;
}): ReactNode {
  return (
    <ChatBubble
      isFromUser={fromUser}
      speaker={fromUser ? 'You' : 'Assistant'}
      className={clsx('w-fit max-w-[88%]', fromUser && 'ml-auto')}
    >
      {children}
    </ChatBubble>
  );
}
