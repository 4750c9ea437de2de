import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { LinkedText } from './linked-text.js';

interface ChatBubbleProps {
  isFromUser: boolean;
  /** Read out before the words, where nothing else says who wrote them. */
  speaker?: string;
  /** For the narrow screen of the virtual phone. */
  compact?: boolean;
  className?: string;
  children: string;
}

export function ChatBubble({
  isFromUser,
  speaker,
  compact,
  className,
  children,
}: ChatBubbleProps): ReactNode {
  return (
    <p
      dir="auto"
      className={clsx(
        'rounded-[1.25rem] text-[0.9375rem] leading-snug wrap-anywhere whitespace-pre-wrap',
        compact ? 'px-3.5 py-2' : 'px-4 py-2.5',
        isFromUser
          ? 'rounded-br-md bg-accent text-on-accent [&_a]:outline-on-accent'
          : 'rounded-bl-md bg-sunken',
        className,
      )}
    >
      {speaker && <span className="sr-only">{speaker}: </span>}
      <LinkedText>{children}</LinkedText>
    </p>
  );
}
