import type { ReactNode } from 'react';
import { Logo } from '../../common/web/logo.js';
import { useSite } from '../../common/web/site.js';

export function Brand(): ReactNode {
  return (
    <span className="flex min-w-0 items-center gap-2 text-lg font-semibold tracking-tight">
      <Logo className="size-7 shrink-0" />
      <span className="truncate">{useSite().productName}</span>
    </span>
  );
}
