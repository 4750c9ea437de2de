import type { ReactNode } from 'react';
import { splitLinks } from './links.js';

/** Someone's words, in which web addresses open in a new tab and all else stays text. */
export function LinkedText({ children }: { children: string }): ReactNode {
  return splitLinks(children).map(({ text, isLink }, index) =>
    isLink ? (
      <a
        key={index}
        href={text}
        target="_blank"
        rel="noopener noreferrer"
        className="underline underline-offset-2"
      >
        {text}
      </a>
    ) : (
      text
    ),
  );
}
