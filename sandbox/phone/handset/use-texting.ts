import { useState } from 'react';
import type { PhoneBubble } from '../../control/control-api.js';
import { useCommand } from '../api.js';

export interface Texting {
  draft: string;
  setDraft: (draft: string) => void;
  send: () => void;
  /** Texts that were sent from the box and that the sandbox does not list yet. */
  unconfirmed: string[];
  /** A reply may be on its way. */
  waiting: boolean;
  error: string | null;
}

interface Outgoing {
  body: string;
  earlierIds: Set<string>;
}

export function useTexting(number: string, bubbles: PhoneBubble[]): Texting {
  const [draft, setDraft] = useState('');
  const [outgoing, setOutgoing] = useState<Outgoing[]>([]);
  const [error, setError] = useState<string | null>(null);
  const { mutateAsync } = useCommand('texts');

  function send(): void {
    const text = { body: draft.trim(), earlierIds: new Set(bubbles.map(({ id }) => id)) };
    if (!text.body) return;
    setDraft('');
    setError(null);
    setOutgoing((texts) => [...texts, text]);
    mutateAsync({ from: number, body: text.body })
      .catch((failure: unknown) => {
        setError((failure as Error).message);
        setDraft((typedSince) => (typedSince ? `${text.body}\n${typedSince}` : text.body));
      })
      .finally(() => setOutgoing((texts) => texts.filter((other) => other !== text)));
  }

  const isListed = ({ body, earlierIds }: Outgoing): boolean =>
    bubbles.some(
      (bubble) => bubble.kind === 'user' && bubble.body === body && !earlierIds.has(bubble.id),
    );
  const unconfirmed = outgoing.filter((text) => !isListed(text)).map(({ body }) => body);

  return { draft, setDraft, send, unconfirmed, waiting: outgoing.length > 0, error };
}
