import type { ReactNode } from 'react';
import { splitLinks } from '../../../common/web/links.js';
import type { PhoneBubble } from '../../control/control-api.js';
import { KINDS } from '../kinds.js';
import { codeIn } from './bubble-text.js';
import { CopyCode } from './copy-code.js';

export function Bubble({ kind, body }: Pick<PhoneBubble, 'kind' | 'body'>): ReactNode {
  const mine = kind === 'user';
  const unprompted = mine || kind === 'reply' ? null : KINDS[kind];
  const code = kind === 'code' && codeIn(body);

  return (
    <div className={`mt-2 flex animate-arrive flex-col ${mine ? 'items-end' : 'items-start'}`}>
      {unprompted ? (
        <span className="mb-1 ml-3 flex items-center gap-1 text-2xs font-semibold text-accent">
          <unprompted.Icon className="size-3" /> {unprompted.label}
        </span>
      ) : (
        <span className="sr-only">{mine ? 'You:' : 'Reply:'}</span>
      )}
      <p
        dir="auto"
        className={`max-w-[84%] rounded-[1.2rem] px-3.5 py-2 text-[0.9375rem] leading-snug wrap-anywhere whitespace-pre-wrap ${
          mine ? 'rounded-br-md bg-accent text-on-accent' : 'rounded-bl-md bg-sunken'
        }`}
      >
        {splitLinks(body).map(({ text, isLink }, index) =>
          isLink ? (
            <a
              key={index}
              href={text}
              target="_blank"
              rel="noreferrer"
              className="underline underline-offset-2"
            >
              {text}
            </a>
          ) : (
            text
          ),
        )}
      </p>
      {code && <CopyCode code={code} />}
    </div>
  );
}
