import { clsx } from 'clsx';
import type { ReactNode } from 'react';

const TONES = {
  accent: '',
  raised: 'bg-surface',
  neutral: 'bg-sunken text-muted',
  warning: 'bg-warning-soft text-warning',
  danger: 'bg-danger-soft text-danger',
};

export type BadgeTone = keyof typeof TONES;

export function Badge({
  tone = 'accent',
  children,
}: {
  tone?: BadgeTone;
  children: ReactNode;
}): ReactNode {
  return <span className={clsx('badge shrink-0 [&_svg]:size-3', TONES[tone])}>{children}</span>;
}
