import type { ReactNode } from 'react';
import { Logo } from '../../common/web/logo.js';

interface DeadEndProps {
  code?: string;
  title: string;
  description: string;
  /** The ways out. */
  children: ReactNode;
}

/** A whole screen for a page that cannot be shown. */
export function DeadEnd({ code, title, description, children }: DeadEndProps): ReactNode {
  return (
    <main className="mx-auto flex min-h-dvh max-w-lg flex-col items-center justify-center p-6 text-center">
      <Logo className="size-12" />
      <h1 className="mt-6 text-3xl font-semibold tracking-tight text-balance">
        {code && <span className="mb-2 block text-6xl text-accent">{code} </span>}
        {title}
      </h1>
      <p className="mt-3 text-balance text-muted">{description}</p>
      <div className="mt-8 flex flex-wrap justify-center gap-3">{children}</div>
    </main>
  );
}
